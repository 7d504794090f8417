"""The strongest play for each game, behind one interface."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol, cast

from solver.lexicon import Lexicon
from solver.modes import Mode


@dataclass(frozen=True)
class Candidates:
    """What one answer can still be, likeliest first, with chances that sum to 1."""

    words: tuple[str, ...]
    chances: tuple[float, ...]


class Planner(Protocol):
    """A module with these functions. Each raises ContradictionError if nothing fits."""

    def rank(
        self, position: Any, lexicon: Lexicon, count: int, *, for_person: bool = False
    ) -> list[str]:
        """Up to `count` legal words, best first. The first does not depend on `count`.

        `for_person` lets a familiar word lead in place of a strange one that is barely better.
        """

    def expected_guesses(self, position: Any, lexicon: Lexicon, word: str) -> float:
        """The guesses still needed, this one included, if `word` is played now."""

    def candidates(self, position: Any, lexicon: Lexicon) -> list[Candidates]:
        """One entry for each answer. A solved one has just its answer."""


def planner_for(mode: Mode) -> Planner:
    # Imported on demand: each game has its own compiled code to load.
    name = "solver.squardle.planner" if mode.kind == "grid" else "solver.best.planner"
    return cast(Planner, import_module(name))
