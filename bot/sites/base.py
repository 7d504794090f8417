"""What every site module provides: pure readers of its page, and hooks for its quirks."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, Generic, Literal, TypeVar

from bs4 import Tag

from bot.browser.probes import Wanted
from bot.browser.tab import Tab
from bot.selectors import Query, Selectors
from bot.selectors.schema import SiteMarkup
from bot.sight import Sight
from solver.errors import InputError
from solver.modes import Mode, all_modes
from solver.position import Position
from solver.words import WordLists

Markup = TypeVar("Markup", bound=SiteMarkup)
Reader = Literal["selectors", "sight"]
_LAST_PUZZLE = 50_000
_STALEST_PUZZLE = 60  # A number further off is taken for something else.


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
    read_by: Reader = "selectors"

    @property
    def day(self) -> date | None:
        return self.position.mode.day_of(self.puzzle)


class Site(ABC, Generic[Markup]):
    """One visit to one site. `mode` follows the page when that turns out to be in another."""

    is_known: ClassVar[bool] = True  # its boards, rows and scoring can be relied on
    key_ends_reply: ClassVar[bool] = False
    takes_scripted_keys: ClassVar[bool] = False  # If it stops taking them, it gets real ones.
    may_hide_typing: ClassVar[bool] = False
    reveals_answers: ClassVar[bool] = True
    backspace_pause: ClassVar[float] = 0
    # Guesses are added at the end of the page, so a file that is cut short just has fewer.
    grows_at_the_end: ClassVar[bool] = False

    def __init__(self, mode: Mode, selectors: Selectors) -> None:
        self.mode, self.common = mode, selectors.common
        self.markup = self.markup_in(selectors)
        self.stale_keys: list[str] = []

    def markup_in(self, selectors: Selectors) -> Markup:
        markup: Markup = getattr(selectors, self.mode.game)
        return markup

    @property
    @abstractmethod
    def essentials(self) -> tuple[Query, ...]:
        """The keys that match on any page with a board. The first marks the board itself."""

    @property
    @abstractmethod
    def scoring_keys(self) -> tuple[str, ...]:
        """The keys that tell a scored guess, which are stale if sight sees more than they do."""

    @property
    @abstractmethod
    def wanted(self) -> Wanted:
        """Every element that the readers look at, so that a live page need not be copied whole."""

    @abstractmethod
    def new_sight(self) -> Sight: ...

    @abstractmethod
    def read(self, page: Tag, seen: Tag | None = None) -> Reading:
        """The board by the selectors, or as sight has `seen` it.

        Raises SiteError if it is missing, incomplete or at odds with itself.
        """

    @abstractmethod
    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        """The site's word lists, if this script holds them."""

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        """The mode, if the page or its address tells."""
        return None

    def url(self, day: date | None, board: str | None) -> str:
        if day:
            raise InputError(f"{self.mode.game.title()} has no archive to pick a date from.")
        if board:
            raise InputError(f"A game of {self.mode} has no board id.")
        return self.markup.url

    def puzzle_in(self, page: Tag) -> int | None:
        calendar = self.mode.calendar
        for tag in self.markup.puzzle.all_in(page) if calendar and calendar.numbered else ():
            if match := self.markup.puzzle_pattern.search(tag.get_text(" ").strip()):
                digits = "".join(filter(str.isdecimal, match["number"]))
                if digits and int(digits) < _LAST_PUZZLE:
                    return int(digits)
        return None

    def puzzle_among(self, texts: Iterable[str], today: date) -> int | None:
        """For sight: a recent number that stands alone, or after the game's name."""
        expected = self.mode.puzzle_on(today)
        if expected is None or not self.is_known:
            return None
        pattern = rf"(?i)(?:(?:daily |weekly )?{self.mode.game}(?: \w+)? #?|No\. ?|#)(\d[\d,]*)\b"
        found = filter(None, (re.match(pattern, text) for text in texts))
        numbers = {int(match[1].replace(",", "")) for match in found}
        recent = {number for number in numbers if -1 <= expected - number <= _STALEST_PUZZLE}
        return max(recent, default=None)

    def note_stale(self, *keys: str) -> None:
        self.stale_keys += [key for key in keys if key not in self.stale_keys]

    @property
    def menu_labels(self) -> tuple[str, ...]:
        """What a menu may call the mode."""
        return ("daily", "classic", "today's") if self.mode.name == "daily" else (self.mode.name,)

    @property
    def other_modes(self) -> tuple[str, ...]:
        """Words that mark a menu's entry as another mode's, as in "Daily Sequence"."""
        names = {mode.name for mode in all_modes() if mode.game == self.mode.game}
        return tuple(sorted(names - {self.mode.name, "daily"}))

    # Quirks of the live page. The defaults suit a page that has none.

    def approach(self, tab: Tab, *, has_board: bool) -> str | None:
        """Take a step towards the board, and say what is still in the way, if anything is."""
        return None

    def why_no_board(self, tab: Tab) -> str | None:
        return None

    def running_mode(self, tab: Tab) -> Mode | None:
        return self.shown_mode(tab.view.soup, tab.page.url)

    def agrees_to(self, question: str) -> bool:
        return False

    def before_game(self, tab: Tab, position: Position) -> None:
        return None

    def while_scoring(self, tab: Tab) -> None:
        """Called while the page animates a guess, when time costs nothing."""
        return

    def after_game(self, tab: Tab) -> None:
        return None
