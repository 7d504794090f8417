"""All that the solver knows before the first guess: the words, and how likely each one is."""

import copy
import hashlib
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, Protocol, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from solver.modes import Mode
from solver.prior import answer_weights
from solver.vocabulary import vocabulary_of
from solver.words import WordLists, shipped_lists

T = TypeVar("T")


class Store(Protocol):
    """Keeps slow results, such as openers, as JSON values. A dict will do."""

    def get(self, key: str, /) -> Any: ...
    def __setitem__(self, key: str, value: Any, /) -> None: ...


class Lexicon:
    """`words` is in alphabetical order, and each array has an entry for each word."""

    def __init__(
        self,
        mode: Mode,
        lists: WordLists | None = None,
        *,
        past: Mapping[date, str] | None = None,
        day: date | None = None,
        store: Store | None = None,
    ) -> None:
        """`past` holds earlier answers. Only those dated before the puzzle's `day` are used."""
        self.mode = mode
        self.lists = lists or shipped_lists()
        self.vocabulary = vocabulary_of(self.lists)
        self.words, self.index = self.vocabulary.words, self.vocabulary.index
        self.letters = self.vocabulary.letters
        self.playable = np.ones(len(self.words), dtype=bool)
        self.store: Store = {} if store is None else store
        self._set_day(day, past or {})

    def on(self, day: date, past: Mapping[date, str]) -> Self:
        """A copy for the puzzle of another day."""
        other = copy.copy(self)
        other._set_day(day, past)
        return other

    def at_start_of_quarter(self) -> Self:
        """The prior moves slowly, so one search for an opener serves three months."""
        if not self._day:
            return self
        return self.on(date(self._day.year, (self._day.month - 1) // 3 * 3 + 1, 1), self._past)

    def _set_day(self, day: date | None, past: Mapping[date, str]) -> None:
        self._day = day
        self._past = {when: word for when, word in past.items() if day and when < day}
        self.weights = answer_weights(self.mode, self.vocabulary, self._past, day) * self.playable

    def without(self, refused: Iterable[str]) -> Self:
        """A copy that neither plays nor expects these words."""
        other = copy.copy(self)
        other.playable = self.playable.copy()
        other.playable[[self.index[word] for word in refused if word in self.index]] = False
        other.weights = self.weights * other.playable
        return other

    def spell(self, words: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.words[word] for word in words)

    def chances(self, words: NDArray[np.intp]) -> NDArray[np.float64]:
        """Each word's chance, given that the answer is one of them."""
        weights = self.weights[words]
        return np.asarray(weights / weights.sum())

    def remember(self, name: str, compute: Callable[[], T]) -> T:
        """`compute()`, kept in the store for these words and this prior."""
        arrays = self.letters, self.weights, self.playable
        digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()
        key = f"{name}-{digest[:20]}"
        value = self.store.get(key)
        if value is None:
            value = self.store[key] = compute()
        return cast(T, value)
