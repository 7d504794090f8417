"""A quick estimate of each line's word, by belief propagation across the crossings."""

from dataclasses import dataclass

import numpy as np

from solver.squardle.layout import LETTERS, SQUARES, Layout, Letters, Numbers, Weights
from solver.squardle.rules import SIDE

_ROUNDS = 3
_FLOOR = 1e-9  # loops make the estimate too sure of itself; a possible letter must stay possible


@dataclass(frozen=True)
class Beliefs:
    """A board's weight is in proportion to its words' `chances` over its letters' `overlap`."""

    words: list[Numbers]  # for each line, the words that its crossings still allow
    chances: list[Weights]
    overlap: Weights  # [square, letter]


def propagate(layout: Layout, letters: Letters, weights: list[Weights]) -> Beliefs | None:
    """`weights` has each word's weight in each line. None if some line has no word left."""
    words = [np.flatnonzero(line) for line in weights]
    heard = np.ones((len(words), SIDE, LETTERS))  # from the line that crosses each slot

    def belief(line: int) -> Weights:
        chances = weights[line][words[line]]
        for slot in layout.crossing_slots:
            chances = chances * heard[line, slot, letters[words[line], slot]]
        words[line], chances = words[line][chances > 0], chances[chances > 0]
        return np.asarray(chances / chances.sum())

    for line in list(range(len(words))) * _ROUNDS:
        chances = belief(line)
        if not len(chances):
            return None
        for slot in layout.crossing_slots:
            shares = np.bincount(letters[words[line], slot], chances, LETTERS)
            said = shares / np.maximum(heard[line, slot], _FLOOR)
            (crossed,) = (p for p in layout.places[layout.lines[line, slot]] if p[0] != line)
            heard[crossed] = np.maximum(said / said.sum(), _FLOOR) * (said > 0)
    final = [belief(line) for line in range(len(words))]
    if not all(map(len, final)):
        return None
    overlap = np.ones((SQUARES, LETTERS))
    for square, places in layout.places.items():
        if len(places) == 2:
            both = heard[places[0]] * heard[places[1]]
            overlap[square] = both / both.sum()
    return Beliefs(words, final, overlap)
