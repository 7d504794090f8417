"""The two readers of a live page. Selectors come first, and sight takes over when they fail."""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from bot.browser.tab import Tab, View
from bot.errors import MarkupError, SiteError
from bot.selectors import Query, parse
from bot.sight import NoBoardError, Sighting
from bot.sites import seen_in
from bot.sites.base import Reading, Site
from solver.modes import Mode
from solver.position import Position

log = logging.getLogger(__name__)

STEP = 0.05  # seconds between two looks at a page that does not change
_SIGHT_PATIENCE = 3.0  # for the tiles to come to rest
_LASTING = 0.4  # The readers may differ for a moment while a page redraws.
_UNREADABLE_FOR = 0.7  # longer than the pause between two tiles' turns


class Readers:
    def __init__(self, tab: Tab, site: Site[Any]) -> None:
        self.tab, self.site = tab, site
        self.sight = site.new_sight()
        self.is_sighted = False
        self.sighting = Sighting("")  # the latest
        self.announced: Reading | None = None  # an end that the page told, and did not show
        self._read = lru_cache(maxsize=2)(self._parsed)
        self._unreadable: tuple[str, float] = ("", 0)

    def now(self) -> Reading | SiteError:
        """The board in the latest view. An error stands for a board that is between two states."""
        if self.announced:
            return self.announced
        if not self.is_sighted:
            return self.by_selectors()
        reading = self.by_sight()
        if isinstance(reading, Reading) and not self.sighting.is_settled:
            return SiteError("The tiles do not come to rest.")
        return reading

    def look(self, seconds: float = 0) -> Reading | SiteError:
        self.tab.look(seconds)
        reading = self.now()
        if isinstance(reading, SiteError) and not self.is_sighted and self._stays_unreadable():
            self.compare()
            return self.now()
        return reading

    def by_selectors(self) -> Reading | SiteError:
        return self._read(self.tab.view.html, "", self.site.mode)

    def by_sight(self) -> Reading | SiteError:
        try:
            self.sighting = self.sight.see(self.tab.view.scene, self.site.mode)
        except SiteError as error:
            return error
        finally:
            self.tab.sight = self.tab.sight and self.sight.request
        return self._read(self.tab.view.html, self.sighting.html, self.site.mode)

    @contextmanager
    def seeing(self) -> Iterator[None]:
        """Views hold a scene meanwhile. Taking one costs time, so it is not always done."""
        self.tab.sight = self.sight.request
        try:
            yield
        finally:
            self.tab.sight = self.sight.request if self.is_sighted else None

    def compare(self) -> Reading | SiteError:
        """Sight's reading. It takes over if the selectors lastingly miss what it sees."""
        with self.seeing():
            end, differing = time.monotonic() + _SIGHT_PATIENCE, None
            self.tab.look()
            while True:
                seen, selected, now = self.by_sight(), self.by_selectors(), time.monotonic()
                if self.is_sighted or isinstance(seen, NoBoardError) or now > end:
                    return seen
                if isinstance(seen, Reading):
                    if not self._overrules(seen, selected):
                        return seen
                    if not differing or differing[0] != (self.tab.view.html, seen.position):
                        differing = (self.tab.view.html, seen.position), now
                    if self.sighting.is_settled and now - differing[1] > _LASTING:
                        self.take_over(*self._keys_behind(selected))
                        return seen
                self.tab.look(STEP)

    def take_over(self, *stale_keys: str) -> None:
        self.is_sighted = True
        self.tab.sight = self.sight.request
        if self.site.essentials[0].alternatives:
            self.site.note_stale(*stale_keys)

    def _overrules(self, seen: Reading, selected: Reading | SiteError) -> bool:
        if isinstance(selected, SiteError):
            return True
        ours, theirs = seen.position, selected.position
        if len(ours.guesses) != len(theirs.guesses):
            return len(ours.guesses) > len(theirs.guesses)
        misses_typing = bool(seen.typed and not selected.typed and self.sight.words)
        return misses_typing or (self.sighting.is_sure and not read_alike(ours, theirs))

    def _keys_behind(self, selected: Reading | SiteError) -> tuple[str, ...]:
        """Of the keys that could be at fault, those that match nothing, if there are such."""
        keys = selected.keys if isinstance(selected, MarkupError) else self.site.scoring_keys
        queries = [query for _, query in self.site.markup if isinstance(query, Query)]
        unmatched = [q.key for q in queries if q.key in keys and not q.all_in(self.tab.view.soup)]
        return tuple(unmatched) or keys

    def _stays_unreadable(self) -> bool:
        html, now = self.tab.view.html, time.monotonic()
        if html != self._unreadable[0] or not self._unreadable[1]:
            self._unreadable = html, now
        return now - self._unreadable[1] > _UNREADABLE_FOR

    def _parsed(self, html: str, sighted: str, mode: Mode) -> Reading | SiteError:
        view = self.tab.view if html == self.tab.view.html else View(html)
        try:
            return self.site.read(view.soup, seen_in(parse(sighted)) if sighted else None)
        except SiteError as error:
            return error


def read_alike(one: Position, other: Position) -> bool:
    """Squardle's arrows are left out, as sight may not be able to count them."""
    arrows = r"[\d?]" if one.mode.kind == "grid" else "$^"
    first, second = (re.sub(arrows, "", str(each.boards_as_turns())) for each in (one, other))
    return first == second


def colours_in(position: Position, *, possible: bool = False) -> set[str]:
    """The colours on show, or all `possible` ones, as far as each has a selector of its own."""
    turns = [turn for board in position.boards_as_turns() for turn in board]
    if position.mode.kind == "grid":
        return {"hints"} if turns or possible else set()
    return set("012") if possible else {c for turn in turns for c in turn.partition(":")[2]}
