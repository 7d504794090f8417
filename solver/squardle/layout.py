"""A board's shape as numbers, for array code. Square (x, y) is number 5y + x."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.modes import Mode
from solver.squardle.rules import SIDE, Square, cursors_of, lines_of

LETTERS = 26
SQUARES = SIDE * SIDE
HOLE = LETTERS  # the letter on a square that is not part of the board

Letters = NDArray[np.uint8]
Numbers = NDArray[np.int64]
Weights = NDArray[np.float64]


def number_of(square: Square) -> int:
    return square[1] * SIDE + square[0]


def bits_of(squares: Iterable[Square]) -> int:
    return sum(1 << number_of(square) for square in squares)


def letters_of(words: Iterable[str]) -> Letters:
    return np.frombuffer("".join(words).encode("ascii"), np.uint8).reshape(-1, SIDE) - ord("a")


def codes_of(rows: Letters) -> Numbers:
    """A number for each row of letters, in the rows' alphabetical order."""
    return np.asarray(rows @ LETTERS ** np.arange(rows.shape[1])[::-1])


def spell(letters: Letters) -> str:
    return (letters + ord("a")).tobytes().decode("ascii")


@dataclass(frozen=True)
class Layout:
    lines: Numbers  # each answer's squares
    places: dict[int, list[tuple[int, int]]]  # each square's (line, slot) pairs
    crossing_slots: tuple[int, ...]
    fill_order: tuple[int, ...]


@cache
def layout_of(mode: Mode) -> Layout:
    lines = [[number_of(square) for square in line] for line in lines_of(mode)]
    places: dict[int, list[tuple[int, int]]] = {}
    for line, squares in enumerate(lines):
        for slot, square in enumerate(squares):
            places.setdefault(square, []).append((line, slot))

    def urgency(square: int) -> tuple[int, ...]:
        """Crossings rule out the most, so they come first; then the loose lines, one by one."""
        y, x = divmod(square, SIDE)
        if len(places[square]) == 2:
            return 0, min(x, y), y, x
        return 1, places[square][0][1], x % 2, square

    return Layout(np.array(lines), places, cursors_of(mode), tuple(sorted(places, key=urgency)))
