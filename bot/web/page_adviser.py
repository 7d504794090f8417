"""Advice for the solver page."""

import shlex
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from threading import Lock

from bot.terminal.advice import describe, percent
from bot.web.page_data import Json
from bot.words.adviser import WordChoice
from bot.words.own_strategies import installed_strategy
from solver.advice import TOP, Advice, Suggestion
from solver.blame import WrongTurnError
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.modes import DEFAULT_GAMES, MODES, Mode, find_mode
from solver.notation import parse_position
from solver.notation.fields import TurnError
from solver.position import Position
from solver.squardle.rules import SIDE, SquardlePosition
from solver.words import OFFENSIVE

solver_lock = Lock()  # The planners keep their last results, and are not made for threads.
_CANDIDATES_SHOWN = 14


class PageAdviser:
    """Answers as `suggest` does, but keeps each mode's words loaded."""

    def __init__(self, words: WordChoice, day: date | None, top: int) -> None:
        self._words, self._day, self._top = words, day, top
        # The notice is part of the key, so that a `sync` takes effect with no restart.
        self._loaded: Callable[[Mode, date, str | None], Lexicon] = lru_cache(len(MODES))(
            lambda mode, day, notice: words.lexicon(mode, day)
        )
        self._lexicon(MODES[0])  # A bad word file stops the start.

    def warm_up(self) -> None:
        """Load each game's words and compiled code, and find its opener, before anyone asks."""
        for game in DEFAULT_GAMES:
            with suppress(ContradictionError):  # The user's own list may fill no Squardle board.
                self.advise(find_mode(game), "best", [])

    def advise(self, mode: Mode, spec: str, turns: list[str], *, is_partial: bool = False) -> Json:
        """`is_partial` says that more rows await their colours, so that advice would be wrong."""
        strategy = installed_strategy(spec, mode)  # never a file
        if is_partial and mode.sequence:
            return {}  # Its newest board lacks rows, which the notation does not allow.
        try:
            position = parse_position(mode, turns)
        except TurnError as error:
            return _layout(parse_position(mode, turns[: error.turn - 1])) | _fault(error)
        answer = _layout(position)
        if not is_partial:
            answer["command"] = self._command(mode, spec, turns)
            answer["notice"] = self._words.notice(mode, self._day)
        with solver_lock:
            try:
                advice = Advice(position, self._lexicon(mode), strategy, self._top)
                return answer if is_partial else answer | _summary(advice)
            except TurnError as error:
                return answer | _fault(error)

    def unknown_words(self, mode: Mode, words: Iterable[str]) -> list[str]:
        known = self._lexicon(mode).index
        return [word for word in dict.fromkeys(words) if word not in known]

    def _lexicon(self, mode: Mode) -> Lexicon:
        day = self._day or date.today()
        return self._loaded(mode, day, self._words.notice(mode, day))

    def _command(self, mode: Mode, spec: str, turns: list[str]) -> str:
        words = self._words
        options = {
            "--mode": mode.name != "daily" and mode.name,
            "--strategy": spec != "best" and spec,
            "--answers": words.answers and words.answers.resolve(),
            "--guesses": words.guesses and words.guesses.resolve(),
            "--date": self._day,
            "--top": self._top != TOP and self._top,
        }
        given = [str(part) for option in options.items() if option[1] for part in option]
        closed = ["--closed"] if words.closed else []
        return shlex.join(["playdle", "suggest", mode.game, *turns, *given, *closed])


def _fault(error: TurnError) -> Json:
    board = error.board if isinstance(error, WrongTurnError) else None
    return {"error": str(error), "turn": error.turn, "board": board}


def _summary(advice: Advice) -> Json:
    best = advice.best_candidate
    return {
        "status": describe(advice.position),
        "suggestions": list(map(_suggestion, advice.suggestions)),
        "contender": best and _suggestion(best),
        "candidates": [
            {
                "label": answer.label,
                "solved": answer.solved,
                "count": len(answer.words),
                "words": _sample(answer.words, advice.words),
            }
            for answer in advice.hidden
        ],
    }


def _sample(words: tuple[str, ...], suggested: list[str]) -> list[str]:
    decent = [word for word in words if word not in OFFENSIVE or word in suggested]
    return (decent or list(words))[:_CANDIDATES_SHOWN]


def _suggestion(suggestion: Suggestion) -> Json:
    expected, chance = f"{suggestion.expected_guesses:.2f}", percent(suggestion.chance)
    return {"word": suggestion.word, "expected": expected, "chance": chance}


def _layout(position: Position) -> Json:
    """A grid's cursors, the next included, and each square's letter if it is solved."""
    if not isinstance(position, SquardlePosition):
        return {}
    layout = {
        "cursors": [*(turn.cursor for turn in position.turns), position.cursor],
        "squares": [[position.greens.get((x, y)) for x in range(SIDE)] for y in range(SIDE)],
        "isOver": bool(position.outcome),
    }
    return {"layout": layout}
