"""The boards that fit a position: all of them when they are few, else a weighted sample."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from solver.errors import ContradictionError
from solver.squardle.beliefs import propagate
from solver.squardle.clues import read_clues
from solver.squardle.fill import MOST_NEEDS, Filling, build_tries, fill, plan_steps
from solver.squardle.layout import Letters, Weights, layout_of
from solver.squardle.odds import word_weights
from solver.squardle.rules import SquardlePosition

# Work is counted in letters tried, never in seconds, so that results repeat.
USUAL_WORK = 4_000_000
_QUICK_WORK = 300_000
_MOST_WORK = 100_000_000
_FIRST_CUTOFF = 0.01
_NEGLIGIBLE = 1e-6
_NOTHING_FITS = "No board of known words fits these hints."


@dataclass(frozen=True)
class Fillings:
    letters: Letters  # [board, square]
    chances: Weights
    complete: bool  # no other board fits
    hidden_bits: float  # the entropy among the boards that these stand in for

    def thinned(self, most: int) -> tuple[Letters, Weights]:
        """About `most` boards at most: the likely ones as they are, and stand-ins for the rest."""
        ranked = np.sort(np.pad(self.chances, (0, 1)))[::-1]
        size = min(most, len(ranked))
        shares = np.cumsum(ranked[::-1])[::-1][:size] / (most - np.arange(size))
        cutoff = max(shares[np.argmax(ranked[:size] <= shares)], 0.1 / most)
        marks = np.floor(np.cumsum(np.minimum(self.chances / cutoff, 1)) + 0.5)
        kept = np.diff(marks, prepend=0) > 0
        chances = np.maximum(self.chances[kept], cutoff)
        return self.letters[kept], chances / chances.sum()


class BoardSearch:
    """Raises ContradictionError, at once or from `boards`, if nothing fits."""

    def __init__(self, position: SquardlePosition, letters: Letters, weights: Weights) -> None:
        if not weights.any():
            raise ContradictionError(_NOTHING_FITS)
        self.layout = layout_of(position.mode)
        clues = read_clues(position, letters)
        prior = word_weights(position.mode, letters, weights)
        beliefs = propagate(self.layout, letters, [prior * fits for fits in clues.fitting])
        if beliefs is None or len(clues.somewhere) > MOST_NEEDS:
            raise ContradictionError(_NOTHING_FITS)
        self.beliefs = beliefs
        self._tries = build_tries(self.layout, letters, beliefs)
        self._steps = plan_steps(self.layout, letters, beliefs, clues.somewhere)

    def boards(
        self, wanted: int, *, work: int = USUAL_WORK, seed: int = 0, distinct: bool = True
    ) -> Fillings:
        """Roughly `wanted` boards, or fewer where they take more than about `work` to find."""
        random = Random(seed)
        luck = np.array([random.random() for _ in self.layout.fill_order])

        def attempt(cutoff: float, limit: int) -> Filling:
            return fill(self._tries, self._steps, distinct, cutoff, luck, 3 * wanted + 100, limit)

        found = attempt(0.0, _QUICK_WORK)
        if found.cut_short:
            found = _lower_cutoff(attempt, wanted, work)
        if not len(found.weights):
            raise ContradictionError(_NOTHING_FITS)
        chances = found.weights / found.weights.sum()
        complete = not found.thinned and not found.cut_short
        return Fillings(found.boards, chances, complete, float(chances @ np.log2(found.stands_for)))


def _lower_cutoff(attempt: Callable[[float, int], Filling], wanted: int, work: int) -> Filling:
    """Search ever more finely, until there are boards enough or no branch is left out."""
    cutoff, work_left, earlier_work = _FIRST_CUTOFF, _MOST_WORK, 0
    found = attempt(cutoff, work_left)
    while found.thinned and not found.cut_short:
        count = len(found.weights)
        growth = min(wanted / count, work / found.work) if count else max(work / found.work, 4)
        if growth < 1.5 or cutoff < _NEGLIGIBLE * found.weights.sum():
            break
        # Once the likely boards are all in, a lower cutoff adds little, so drop it faster.
        cutoff /= min(growth, 30) ** (2 if found.work < 2 * earlier_work else 1)
        earlier_work, work_left = found.work, work_left - found.work
        finer = attempt(cutoff, 3 * work if count else work_left)
        if count and (finer.cut_short or not len(finer.weights)):
            break
        found = finer
    return found
