"""A pair of word lists as arrays. Every day and mode with the same lists shares them."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from solver.scoring import WORD_LENGTH
from solver.words import OBSCURE, OFFENSIVE, WordLists, obscurity, plausibility

_MOST_OBSCURITY_OF_AN_ANSWER = 0.2


class Vocabulary:
    """Words are held in alphabetical order, so a site's own order tells the solver nothing."""

    def __init__(self, lists: WordLists) -> None:
        self.lists = lists
        self.words = tuple(sorted(lists.answers | lists.accepted))
        self.index = {word: number for number, word in enumerate(self.words)}
        spelling = "".join(self.words).encode("ascii")
        self.letters = np.frombuffer(spelling, np.uint8).reshape(-1, WORD_LENGTH) - ord("a")
        self.listed = np.array([word in lists.answers for word in self.words])

    @cached_property
    def plausible(self) -> NDArray[np.float64]:
        known = plausibility()
        return np.array([known.get(word, OBSCURE) for word in self.words])

    @cached_property
    def obscurity(self) -> NDArray[np.float64]:
        """From 0 for an everyday word to 1 for one that a person would not want to play."""
        known = obscurity()
        values = np.array([known.get(word, 1.0) for word in self.words])
        values[self.listed] = values[self.listed].clip(max=_MOST_OBSCURITY_OF_AN_ANSWER)
        values[[self.index[word] for word in OFFENSIVE if word in self.index]] = 1
        return values


vocabulary_of = lru_cache(maxsize=8)(Vocabulary)
