"""What a practice site says of itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from bot.practice.banks import bank
from bot.practice.faults import FAULTS
from solver.modes import Mode
from solver.position import Position
from solver.words import WordLists, shipped_lists

if TYPE_CHECKING:
    from bot.practice.visit import Visit


class PracticeSite(ABC):
    name: ClassVar[str]  # of its templates: NAME.html, NAME.css and NAME.js
    blurb: ClassVar[str]
    script_path: ClassVar[str]
    own_faults: ClassVar[tuple[str, ...]] = ()  # beside those that every site has
    renames: ClassVar[dict[str, dict[str, str]]] = {}  # by fault: each pattern's replacement
    keeps_its_look: ClassVar[bool] = False  # a redesign only renames its ids and pictures
    wipes_at_midnight: ClassVar[bool] = False

    @abstractmethod
    def path(self, visit: Visit) -> str:
        """The real site's path to the visit's game."""

    @abstractmethod
    def word_script(self, visit: Visit) -> str:
        """The word lists in the shape that the real site uses, decoys included."""

    @abstractmethod
    def share_lines(self, position: Position, number: int | None) -> list[str]:
        """A finished game's share text, in the real site's form."""

    def lists(self, mode: Mode) -> WordLists:
        """The words that the mode draws from, and those that it takes as guesses."""
        return WordLists(bank(mode.bank), shipped_lists().accepted)

    def settings(self, visit: Visit) -> dict[str, Any]:
        """What the site's own script needs to know."""
        return {}

    def is_locked(self, visit: Visit, mode: Mode) -> bool:
        return False

    @property
    def faults(self) -> list[str]:
        """The faults that change anything on this site."""
        return [name for name, f in FAULTS.items() if f.everywhere or name in self.own_faults]

    def outcomes(self, fault: str) -> tuple[str, ...]:
        """The ways in which a sound bot's game may end under the fault."""
        return FAULTS[fault].outcomes
