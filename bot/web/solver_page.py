"""The solver page, and the one request that it makes: advice for the turns so far."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from threading import Lock
from typing import Any

from flask import Blueprint, render_template, request

from bot.terminal.advice import describe, percent
from bot.words.adviser import WordChoice
from solver.advice import Advice
from solver.errors import ContradictionError, InputError
from solver.lexicon import Lexicon
from solver.modes import DEFAULT_GAMES, MODES, Mode, find_mode
from solver.notation import parse_position
from solver.notation.fields import TurnError
from solver.position import Position
from solver.squardle.rules import SIDE, SquardlePosition
from solver.strategies.base import Composite
from solver.strategies.catalogue import all_strategies, description_of
from solver.strategies.one_board import BoardPolicy
from solver.strategies.spec import parse_strategy

Json = dict[str, Any]
_CANDIDATES_SHOWN = 14


class PageAdviser:
    """Answers as `suggest` does, but keeps each mode's words loaded."""

    def __init__(self, words: WordChoice, day: date | None, top: int) -> None:
        self._day, self._top = day, top
        self._lexicon: Callable[[Mode, date], Lexicon] = lru_cache(len(MODES))(words.lexicon)
        self._lock = Lock()  # The planners keep their last results, and are not made for threads.
        self._lexicon(MODES[0], day or date.today())  # A bad word file stops the start.

    def warm_up(self) -> None:
        """Load each game's words and compiled code, and find its opener, before anyone asks."""
        for game in DEFAULT_GAMES:
            with suppress(ContradictionError):  # The user's own list may fill no Squardle board.
                self.advise(find_mode(game), "best", [])

    def advise(self, mode: Mode, spec: str, turns: list[str]) -> Json:
        strategy = parse_strategy(spec, mode)
        try:
            position = parse_position(mode, turns)
        except TurnError as error:
            return _grid(parse_position(mode, turns[: error.turn - 1])) | _fault(error)
        with self._lock:
            lexicon = self._lexicon(mode, self._day or date.today())
            try:
                return _grid(position) | _summary(Advice(position, lexicon, strategy, self._top))
            except TurnError as error:
                return _grid(position) | _fault(error)


def blueprint_for(adviser: PageAdviser) -> Blueprint:
    blueprint = Blueprint("solver", __name__)

    @blueprint.get("/")
    def page() -> str:
        return render_template(
            "solver.html", games=DEFAULT_GAMES, modes=_modes(), strategies=_strategies()
        )

    @blueprint.post("/api/advice")
    def advice() -> tuple[Json, int]:
        match request.get_json():
            case {"game": str(game), "mode": str(mode), "strategy": str(spec), "turns": [*turns]}:
                answer = adviser.advise(find_mode(game, mode), spec, list(map(str, turns)))
                return answer, 422 if "error" in answer else 200
        raise InputError("Send game, mode, strategy and a list of turns.")

    @blueprint.errorhandler(InputError)
    def refuse(error: InputError) -> tuple[Json, int]:
        return {"error": str(error)}, 400

    return blueprint


def _modes() -> list[Json]:
    wanted = ("game", "name", "words", "budget", "sequence", "prefilled")
    return [{field: getattr(mode, field) for field in wanted} for mode in MODES]


def _strategies() -> list[Json]:
    """Each strategy's pill. Chain has none: two pills that are on make a chain."""
    pills = []
    for kind in all_strategies():
        role = "ranker"
        if issubclass(kind, BoardPolicy):
            role = "policy"
        elif issubclass(kind, Composite):
            if kind.takes_several:
                continue
            role = "wrapper"
        about = description_of(kind)
        pills.append({"name": kind.name(), "role": role, "games": kind.games, "about": about})
    return pills


def _fault(error: TurnError) -> Json:
    return {"error": str(error), "turn": error.turn}


def _summary(advice: Advice) -> Json:
    return {
        "outcome": advice.position.outcome,
        "status": describe(advice.position),
        "suggestions": [
            {
                "word": each.word,
                "expected": f"{each.expected_guesses:.2f}",
                "chance": percent(each.chance),
            }
            for each in advice.suggestions
        ],
        "candidates": [
            {
                "label": hidden.label,
                "solved": hidden.solved,
                "count": len(hidden.words),
                "words": hidden.words[:_CANDIDATES_SHOWN],
            }
            for hidden in advice.hidden
        ],
    }


def _grid(position: Position) -> Json:
    """Squardle's cursors, the next included, and its squares: a letter, "" if open, or None."""
    if not isinstance(position, SquardlePosition):
        return {}
    shown = dict.fromkeys(position.open_squares, "") | position.greens
    return {
        "cursors": [*(turn.cursor for turn in position.turns), position.cursor],
        "squares": [[shown.get((x, y)) for x in range(SIDE)] for y in range(SIDE)],
    }
