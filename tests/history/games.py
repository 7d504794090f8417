"""Finished games for the history's tests."""

from datetime import date
from functools import cache
from random import Random

from bot.history.entry import Entry
from bot.records import GameRecord
from scripts.sample_games import sample_game
from solver.modes import find_mode
from solver.position import start

QUORDLE = "hello world tests value"
SQUARDLE = "rigid bacon shone rebus gecko dance"
SQUARDLE_WIN = "crane mould fight rider cacao choke rigid gecko deuce rebus bacon dance shone"


def played(mode, answers, guesses, /, puzzle=100, **details):
    position = start(find_mode(*mode.split()))
    for guess in guesses.split():
        position = position.play(guess, answers.split())
    details.setdefault("answers", tuple(answers.split()))
    return GameRecord(position, puzzle, **details)


def wordle(puzzle=100, guesses=2, **details):
    """Won in `guesses`, or lost if that is 7."""
    words = [*["crane", "moist", "fjord", "nymph", "vivid", "jazzy"][: guesses - 1], "abbey"]
    return played("wordle", "abbey", " ".join(words[:6]), puzzle, **details)


def result(player, puzzle, guesses, mode="wordle", **details):
    """What a share text tells. `guesses` is None for a loss."""
    mode = find_mode(*mode.split())
    outcome = ("won", guesses) if guesses else ("lost", mode.budget)
    return Entry(mode, player, puzzle, mode.day_of(puzzle), *outcome, **details)


def todays_number(mode="wordle"):
    return find_mode(*mode.split()).calendar.number_on(date.today())


@cache
def drawn(mode, misses):
    return sample_game(mode, "bot", Random(misses), misses)
