"""The boards that fit a position: all of them when they are few, else a weighted sample."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from solver.errors import ContradictionError
from solver.squardle.beliefs import propagate
from solver.squardle.clues import read_clues
from solver.squardle.fill import MOST_NEEDS, build_tries, fill, plan_steps
from solver.squardle.layout import LETTERS, Layout, Letters, Weights, layout_of
from solver.squardle.rules import SquardlePosition

# Work is counted in letters tried, never in seconds, so that results repeat.
_QUICK_WORK = 300_000
_USUAL_WORK = 4_000_000
_MOST_WORK = 100_000_000
_NOTHING_FITS = "No board of known words fits these hints."


@dataclass(frozen=True)
class Boards:
    letters: Letters  # [board, square]
    chances: Weights
    complete: bool = False  # no other board fits

    def thinned(self, most: int) -> Self:
        """About `most` boards: the likely ones as they are, and stand-ins for the rest."""
        if len(self.chances) <= most:
            return self
        ranked = np.sort(self.chances)[::-1]
        shares = np.cumsum(ranked[::-1])[::-1][:most] / np.arange(most, 0, -1)
        cutoff = shares[np.argmax(ranked[:most] <= shares)]
        marks = np.floor(np.cumsum(np.minimum(self.chances / cutoff, 1)) + 0.5)
        kept = np.diff(marks, prepend=0) > 0
        chances = np.maximum(self.chances[kept], cutoff)
        return type(self)(self.letters[kept], chances / chances.sum())


def word_weights(layout: Layout, letters: Letters, weights: Weights) -> Weights:
    """The site picks the crossings first, so words that agree on those share one chance."""
    slots = list(layout.crossing_slots)
    pattern = np.unique(letters[:, slots] @ LETTERS ** np.arange(len(slots)), return_inverse=True)[
        1
    ]
    rivals = np.bincount(pattern, weights / weights.max())[pattern]
    return np.asarray(weights / np.maximum(rivals, 1))


class BoardSearch:
    """Raises ContradictionError, at once or from `boards`, if nothing fits."""

    def __init__(self, position: SquardlePosition, letters: Letters, weights: Weights) -> None:
        if not weights.any():
            raise ContradictionError(_NOTHING_FITS)
        self.layout = layout_of(position.mode)
        clues = read_clues(position, letters)
        prior = word_weights(self.layout, letters, weights)
        beliefs = propagate(self.layout, letters, [prior * fits for fits in clues.fitting])
        if beliefs is None or len(clues.somewhere) > MOST_NEEDS:
            raise ContradictionError(_NOTHING_FITS)
        self.beliefs = beliefs
        self._tries = build_tries(self.layout, letters, beliefs)
        self._steps = plan_steps(self.layout, letters, beliefs, clues.somewhere)

    def boards(self, wanted: int, seed: int = 0, *, distinct: bool = True) -> Boards:
        """Roughly `wanted` boards, or fewer where they are hard to find."""
        luck = np.random.default_rng(seed).random(len(self.layout.fill_order))
        room = 3 * wanted + 100

        def attempt(cutoff: float, work: int) -> tuple[Letters, Weights, int, bool]:
            return fill(self._tries, self._steps, distinct, cutoff, luck, room, work)

        letters, weights, spent, partial = attempt(0.0, _QUICK_WORK)
        cutoff, earlier, work_left = 0.01, 0, _MOST_WORK
        if partial:
            letters, weights = letters[:0], weights[:0]
        while partial and work_left > 0:
            work = 3 * _USUAL_WORK if len(weights) else work_left
            more, their_weights, spent, partial = attempt(cutoff, work)
            if spent <= work or not len(weights):
                letters, weights = more, their_weights
            growth = min(wanted / (len(weights) + 1), _USUAL_WORK / spent)
            if len(weights) and growth < 1.5:
                break
            # Once the likely boards are all in, a lower cutoff adds little, so drop it faster.
            slowing = spent < 2 * earlier
            cutoff /= min(max(growth, 4 if not len(weights) else 0), 30) ** (2 if slowing else 1)
            earlier, work_left = spent, work_left - spent
        if not len(weights):
            raise ContradictionError(_NOTHING_FITS)
        return Boards(letters, weights / weights.sum(), not partial)
