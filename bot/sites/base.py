"""What every site module provides: pure readers of its page, and hooks for its quirks."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from bs4 import Tag

from bot.selectors import Query, Selectors
from bot.selectors.schema import SiteKeys
from solver.errors import InputError
from solver.modes import Mode
from solver.position import Position
from solver.words import WordLists

if TYPE_CHECKING:
    from bot.browser.tab import Tab

Keys = TypeVar("Keys", bound=SiteKeys)
_LAST_PUZZLE = 50_000


@dataclass(frozen=True)
class Reading:
    """A page's game, as far as the page shows it."""

    position: Position
    answers: tuple[str, ...] = ()
    puzzle: int | None = None
    typed: str = ""  # letters in the open row
    refused: bool = False  # the page is saying that it does not know the typed word
    too_easy: bool = False  # the page is saying that the word breaks the rules of hard mode
    busy: bool = False  # the page would drop keys now

    @property
    def day(self) -> date | None:
        return self.position.mode.day_of(self.puzzle)


class Site(ABC, Generic[Keys]):
    """One visit to one site. `mode` follows the page when that turns out to be in another."""

    clears_refused_word: ClassVar[bool] = False
    enter_ends_reply: ClassVar[bool] = False
    reveals_answers: ClassVar[bool] = True
    backspace_pause: ClassVar[float] = 0
    # Guesses are added at the end of the page, so a file that is cut short just has fewer.
    grows_at_the_end: ClassVar[bool] = False

    def __init__(self, mode: Mode, selectors: Selectors) -> None:
        self.mode = mode
        self.keys: Keys = getattr(selectors, mode.game)

    @property
    @abstractmethod
    def essentials(self) -> tuple[Query, ...]:
        """The keys that match on any page with a board. The first marks the board itself."""

    @property
    @abstractmethod
    def parts(self) -> tuple[Query, ...]:
        """Every element that the readers look at, so that a live page need not be copied whole."""

    @abstractmethod
    def read(self, page: Tag) -> Reading:
        """Raises SiteError if the board is missing, incomplete or at odds with itself."""

    @abstractmethod
    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        """The mode, if the page or its address tells."""

    @abstractmethod
    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        """The site's word lists, if this script holds them."""

    def url(self, day: date | None, board: str | None) -> str:
        if day:
            raise InputError(f"{self.mode.game.title()} has no archive to pick a date from.")
        if board:
            raise InputError("Only Squardle's freeplay mode has board ids.")
        return self.keys.url

    def puzzle_in(self, page: Tag) -> int | None:
        for tag in self.keys.puzzle.all_in(page) if self.mode.calendar else ():
            if match := self.keys.puzzle_pattern.search(tag.get_text(" ").strip()):
                digits = "".join(filter(str.isdecimal, match["number"]))
                if digits and int(digits) < _LAST_PUZZLE:
                    return int(digits)
        return None

    # Quirks of the live page. The defaults suit a page that has none.

    @property
    def passes(self) -> tuple[Query, ...]:
        """Buttons to click whenever they show."""
        return ()

    def approach(self, tab: Tab) -> str | None:
        """Take a step towards the board, and say what is still in the way, if anything is."""
        return None

    def running_mode(self, tab: Tab) -> Mode | None:
        return self.shown_mode(tab.view.soup, tab.page.url)

    def agrees_to(self, question: str) -> bool:
        return False

    def screen_key(self, key: str) -> Query | None:
        """The on-screen button for a letter, Enter or Backspace, if clicking it is safe."""
        return None

    def before_game(self, tab: Tab, position: Position) -> None:
        return None

    def glance_at_row(self, tab: Tab) -> str | None:
        """The typed letters, for a site whose whole board is slow to read. None if in doubt."""
        return None

    def while_scoring(self, tab: Tab) -> None:
        """Called while the page animates a guess, when time costs nothing."""
        return

    def after_game(self, tab: Tab) -> None:
        return None
