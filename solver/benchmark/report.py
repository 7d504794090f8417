"""A benchmark's results, and the figures that follow from them."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass

from solver.errors import InputError


@dataclass(frozen=True)
class PlayedGame:
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    won: bool
    cpu_seconds: float
    slowest_turn: float  # CPU seconds


@dataclass(frozen=True)
class Difference:
    """One strategy's guesses less another's, game by game, so that the luck of the draw cancels."""

    mean_guesses: float
    standard_error: float
    fewer: int  # games in which it took fewer guesses
    more: int
    wins: int


@dataclass(frozen=True)
class Report:
    """A lost game counts the guesses that it used."""

    results: list[PlayedGame]
    setup_seconds: float  # CPU spent compiling and finding the opener

    @property
    def lengths(self) -> list[int]:
        return [len(result.guesses) for result in self.results]

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def total_guesses(self) -> int:
        return sum(self.lengths)

    @property
    def mean_guesses(self) -> float:
        return self.total_guesses / self.games

    @property
    def standard_error(self) -> float:
        return _standard_error(self.lengths)

    @property
    def worst(self) -> int:
        return max(self.lengths)

    @property
    def distribution(self) -> dict[int, int]:
        """Wins by number of guesses."""
        return dict(sorted(Counter(len(r.guesses) for r in self.results if r.won).items()))

    @property
    def cpu_seconds(self) -> float:
        return self.setup_seconds + sum(result.cpu_seconds for result in self.results)

    @property
    def slowest_turn(self) -> float:
        return max(result.slowest_turn for result in self.results)

    def minus(self, baseline: "Report") -> Difference:
        if [game.answers for game in self.results] != [game.answers for game in baseline.results]:
            raise InputError("Only reports of the same games can be compared.")
        gaps = [ours - theirs for ours, theirs in zip(self.lengths, baseline.lengths, strict=True)]
        return Difference(
            statistics.fmean(gaps),
            _standard_error(gaps),
            fewer=sum(gap < 0 for gap in gaps),
            more=sum(gap > 0 for gap in gaps),
            wins=self.won - baseline.won,
        )


def _standard_error(values: list[int]) -> float:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0
