"""Scripted stand-ins for the browser and the play loop."""

import logging
from contextlib import contextmanager
from unittest.mock import Mock

from bot.browser.session import Session
from bot.records import GameRecord
from solver.modes import find_mode
from solver.position import start

WORDLE = find_mode("wordle")
ANSWERS = {
    "wordle": ["crane"],
    "quordle": ["hello", "world", "tests", "value"],
    "squardle": ["rigid", "bacon", "shone", "rebus", "gecko", "dance"],
}


def win(mode, day, on_turn, words=None):
    answers, position = ANSWERS.get(mode.game, ["crane"]), start(mode)
    on_turn(position)
    for word in words or answers:
        logging.getLogger("bot.play").info("Typing %s", word.upper())
        on_turn(position := position.play(word, answers))
    puzzle = day and mode.puzzle_on(day)
    return GameRecord(position, puzzle, day, tuple(answers), entered=len(position.guesses))


def lose(mode, day, on_turn):
    return win(mode, day, on_turn, ["fuzzy"] * mode.budget)


class StandInSession(Session):
    @contextmanager
    def page(self, url, state, **_):
        yield Mock(content=lambda: "<html><body>Oops</body></html>", screenshot=lambda **_: b"png")

    def kill_after(self, seconds):
        pass
