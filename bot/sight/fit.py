"""Which words could explain a board, if its page scores repeated letters in a way of its own.

Many clones paint every copy of a letter yellow. All agree on the greens, and on whether a letter
is in the word at all.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from solver.scoring import ABSENT, EXACT, WORD_LENGTH, colours_of
from solver.words import shipped_lists

Letters = NDArray[np.uint8]  # a row for each word, with 0 for A


def letters_in(words: Iterable[str]) -> Letters:
    spelling = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return np.asarray(spelling.reshape(-1, WORD_LENGTH) - ord("a"), np.uint8)


@cache
def known_letters() -> Letters:
    return letters_in(shipped_lists().accepted)


def loosely_fitting(letters: Letters, rows: Iterable[tuple[str, int]]) -> NDArray[np.intp]:
    kept = np.arange(len(letters))
    for guess, reply in rows:
        colours = colours_of(reply)
        found = {letter for letter, colour in zip(guess, colours, strict=True) if colour != ABSENT}
        for slot, (letter, colour) in enumerate(zip(guess, colours, strict=True)):
            places = letters[kept] == ord(letter) - ord("a")
            is_exact, is_there = places[:, slot], places.any(axis=1)
            kept = kept[(is_exact == (colour == EXACT)) & (is_there == (letter in found))]
    return kept
