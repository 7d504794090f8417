"""All that a player knows before the first guess: the words, and how likely each one is."""

import copy
import hashlib
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, Protocol, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from solver.modes import Mode
from solver.prior import answer_weights
from solver.scoring import WORD_LENGTH
from solver.words import WordLists, shipped_lists

T = TypeVar("T")


class Store(Protocol):
    """Keeps slow results, such as openers, as JSON values. A dict will do."""

    def get(self, key: str, /) -> Any: ...
    def __setitem__(self, key: str, value: Any, /) -> None: ...


class Lexicon:
    """Words are held in alphabetical order, so a site's own order tells the solver nothing."""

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
        self.words = tuple(sorted(self.lists.answers | self.lists.accepted))
        self.index = {word: number for number, word in enumerate(self.words)}
        spelling = "".join(self.words).encode("ascii")
        self.letters = np.frombuffer(spelling, np.uint8).reshape(-1, WORD_LENGTH) - ord("a")
        self.playable = np.ones(len(self.words), dtype=bool)
        self.weights = self._weights_on(day, past or {})
        self.store: Store = {} if store is None else store

    def on(self, day: date, past: Mapping[date, str]) -> Self:
        """A copy for the puzzle of another day."""
        other = copy.copy(self)
        other.weights = self._weights_on(day, past)
        other.store = {}
        return other

    def _weights_on(self, day: date | None, past: Mapping[date, str]) -> NDArray[np.float64]:
        earlier = {when: word for when, word in past.items() if day and when < day}
        return answer_weights(self.mode, self.words, self.lists, earlier, day) * self.playable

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
        digest = hashlib.sha256(self.letters.tobytes() + self.weights.tobytes()).hexdigest()
        key = f"{name}-{digest[:20]}"
        value = self.store.get(key)
        if value is None:
            value = self.store[key] = compute()
        return cast(T, value)
