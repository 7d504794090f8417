"""What both kinds of sight have in common."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bot.errors import SiteError
from bot.selectors import Pattern
from bot.sight.scene import Area, Scene
from solver.modes import Mode


class NoBoardError(SiteError):
    """Nothing on the page looks like this game. `is_final` if it plainly is another one."""

    def __init__(self, cause: str = "", *, is_final: bool = False) -> None:
        super().__init__(cause)
        self.is_final = is_final


@dataclass(frozen=True)
class Sighting:
    html: str
    is_settled: bool = True  # False while more colours may come
    is_sure: bool = True  # False if the colours had to be worked out from an unusual palette


class Sight(ABC):
    """Follows one page through one game."""

    def __init__(self, refusal: Pattern) -> None:
        self.area: Area | None = None  # of the first board
        self.words: list[str] = []  # the guesses so far, and the word being played
        self.is_entered = False  # whether Enter has been pressed on the last of those
        self._played: set[str] = set()  # every word that has been expected
        self._refusal = refusal
        self._scene_of = lru_cache(maxsize=1)(Scene.of)
        self._held: tuple[object, float] = (None, 0)

    @property
    def request(self) -> dict[str, Any]:
        """How the scene is to be taken."""
        return {"area": self.area}

    def expect(self, words: list[str]) -> None:
        self.words, self.is_entered = words, False
        self._played.update(words)

    def see(self, scene: str, mode: Mode) -> Sighting:
        """Raises NoBoardError, or SiteError for a board that cannot be read now."""
        return self._see(self._scene_of(scene), mode)

    def texts_in(self, scene: str) -> list[str]:
        return self._scene_of(scene).texts

    def shows(self, scene: str, word: str) -> bool:
        """Whether the word stands anywhere on the page."""
        seen = self._scene_of(scene)
        letters = "".join(tile.letter for tile in seen.tiles)
        return word in letters or word in map(str.lower, seen.texts)

    @abstractmethod
    def _see(self, scene: Scene, mode: Mode) -> Sighting: ...

    def _seconds_held(self, look: object) -> float:
        if look != self._held[0]:
            self._held = look, time.monotonic()
        return time.monotonic() - self._held[1]

    def _section(self, scene: Scene, content: str, *, is_busy: bool = False) -> str:
        refused = any(map(self._refusal.search, scene.texts))
        states = " ".join(["playdle-sight", *["refused"] * refused, *["busy"] * is_busy])
        return f'<section class="{states}">{content}</section>'
