"""The board of a live page: read it, and wait until it takes keys."""

import logging
import time
from collections.abc import Callable
from typing import Any

from bot.browser.tab import Boldness, Tab
from bot.errors import SiteError, UnplayableError
from bot.play.approach import Approach
from bot.play.readers import STEP, Readers
from bot.sites.base import Reading, Site

log = logging.getLogger(__name__)

PATIENCE = 10.0  # seconds at most: each wait ends as soon as the page is ready
_RESUMING_PATIENCE = 0.5


class LiveBoard:
    def __init__(self, tab: Tab, site: Site[Any]) -> None:
        self.tab, self.site = tab, site
        self.readers = Readers(tab, site)
        self.puzzle: int | None = None  # if a screen before the board showed it
        self.has_guesses = False
        self._loads = 0

    def reach(self, *, insist: bool) -> Reading:
        """Get to a readable board. With `insist`, one of another mode is an error."""
        self._approach()
        self._follow_mode(insist)
        self._wait_for_restored_rows()
        if not self.readers.is_sighted:
            self.readers.compare()
        return self.read()

    @property
    def has_reloaded(self) -> bool:
        """Its board may then be an empty one, before the saved game is restored."""
        return self.tab.loads != self._loads

    def now(self) -> Reading | None:
        """None while the board is missing or between two states."""
        reading = self.readers.now()
        return reading if isinstance(reading, Reading) and not self.has_reloaded else None

    def until(self, test: Callable[[Reading | None], object], seconds: float) -> bool:
        """Whether the latest reading passes the test, or a later one does within `seconds`."""
        end = time.monotonic() + seconds
        while not test(self.now()):
            left = end - time.monotonic()
            self.readers.look(min(left, STEP))
            if left <= 0:  # One look after the time is up, in case this process was held up.
                return bool(test(self.now()))
        return True

    def read(self) -> Reading:
        """The board, as soon as it makes sense. Its tiles may still be moving."""
        tab = self.tab
        tab.waiting_for = "the board to settle"
        end = time.monotonic() + PATIENCE
        while True:
            if self.has_reloaded:
                self._approach()
                self._wait_for_restored_rows()
                end = time.monotonic() + PATIENCE
            reading = self.readers.now()
            if isinstance(reading, Reading):
                break
            if time.monotonic() > min(end, tab.deadline - 4 * STEP):
                raise self._lost(reading)
            if tab.view.cover:
                tab.dismiss_cover()
            else:
                self.readers.look(STEP)
        self.has_guesses |= bool(reading.position.guesses)
        return reading

    def ready(self) -> Reading:
        """The board, uncovered and at rest. A finished one is left as it is."""
        tab = self.tab
        end = time.monotonic() + PATIENCE
        while True:
            reading = self.read()
            tab.waiting_for = "the board to take keys"
            is_free = not (tab.view.cover or reading.busy)
            if is_free or reading.position.outcome or time.monotonic() > end:
                return reading
            if tab.view.cover:
                # Once a game is under way, "Play" could start another.
                tab.dismiss_cover(Boldness.CLOSE if self.has_guesses else Boldness.PROCEED)
            else:
                self.readers.look(STEP)

    def _lost(self, error: SiteError) -> SiteError:
        """On a page of unknown ways, another attempt would spend the same guesses again."""
        if self.site.is_known and str(error):
            return error
        kind = SiteError if self.site.is_known else UnplayableError
        return kind(str(error) or "The board has gone from the page.")

    def _approach(self) -> None:
        shown = Approach(self.readers).run()
        self.puzzle = shown if self.puzzle is None else self.puzzle
        self._loads = self.tab.loads

    def _wait_for_restored_rows(self) -> None:
        """A restored guess looks like a typed word until it starts to flip."""
        if self.read().typed:
            self.until(lambda now: not now or not now.typed, _RESUMING_PATIENCE)
            self.ready()

    def _follow_mode(self, insist: bool) -> None:
        wanted, running = self.site.mode, self.site.running_mode(self.tab)
        if running and running != wanted:
            if insist:
                raise SiteError(
                    f"The page shows the {running.name} game, not {wanted.name}. "
                    f"It may want that finished first: use --mode {running.name}."
                )
            log.info("The page is in the mode %s.", running.name)
            self.site.mode = running
