"""The board of a live page: reach it, read it, and wait until it takes keys."""

import logging
import time
from typing import Any

from bot.browser.tab import Tab, View
from bot.errors import BlockedError, SiteError
from bot.sites.base import Reading, Site
from solver.modes import Mode

log = logging.getLogger(__name__)

# Upper bounds, in seconds. Each wait ends as soon as the page is ready.
LOADING_PATIENCE = 45.0  # while the page loads, or an advert counts down
PATIENCE = 10.0  # once nothing more is happening
_CHALLENGE_PATIENCE = 1.5  # A widget on a page that is still loading is no block.
_RESUMING_PATIENCE = 0.5
_STEP = 0.1


class LiveBoard:
    def __init__(self, tab: Tab, site: Site[Any]) -> None:
        self.tab, self.site = tab, site
        self.puzzle: int | None = None  # if a screen before the board showed it
        self._last: tuple[str, Mode, Reading | SiteError] | None = None

    def reach(self, *, insist: bool) -> Reading:
        """Get to a readable board. With `insist`, one of another mode is an error."""
        tab, site = self.tab, self.site
        started = active = clear = time.monotonic()
        tab.look()
        while True:
            view, now = tab.view, time.monotonic()
            if self.puzzle is None:
                self.puzzle = site.puzzle_in(view.soup)
            has_board = bool(site.essentials[0].all_in(view.soup))
            if has_board or not view.challenge:
                clear = now
            elif now - clear > _CHALLENGE_PATIENCE:
                raise BlockedError("The site shows a page that checks for robots.")
            hindrance = None if view.cover or view.challenge else site.approach(tab)
            if has_board and not hindrance and not view.cover:
                tab.look()  # A saved game may have been restored since the last one.
                self._follow_mode(insist)
                return self._first_reading()
            tab.waiting_for = hindrance or f"the board (selector key {site.essentials[0].key})"
            if view.cover or view.stuck or not view.loaded:
                active = now
            if now - active > PATIENCE or now - started > LOADING_PATIENCE:
                raise self._no_board()
            if view.cover:
                tab.dismiss_cover()
            else:
                if view.stuck and view.stuck.is_pass:
                    tab.ask("tryAgain")  # An advert's button works only after its countdown.
                tab.look(_STEP)

    def reading_of(self, view: View) -> Reading | None:
        """None while the board is missing or between two states."""
        result = self._result_of(view)
        return result if isinstance(result, Reading) else None

    def read(self) -> Reading:
        """The board, as soon as it makes sense. Its tiles may still be moving."""
        tab = self.tab
        tab.waiting_for = "the board to settle"
        end = time.monotonic() + PATIENCE
        while isinstance(result := self._result_of(tab.view), SiteError):
            if time.monotonic() > min(end, tab.deadline - 2 * _STEP):
                if tab.view.challenge:
                    raise BlockedError("The site shows a page that checks for robots.")
                raise result
            if tab.view.cover:
                tab.dismiss_cover()
            else:
                tab.look(_STEP)
        return result

    def ready(self) -> Reading:
        """The board, uncovered and at rest."""
        tab = self.tab
        end = time.monotonic() + PATIENCE
        tab.look()
        while True:
            reading = self.read()
            tab.waiting_for = "the board to take keys"
            if time.monotonic() > end or not (tab.view.cover or reading.busy):
                return reading
            if tab.view.cover:
                tab.dismiss_cover()
            else:
                tab.look(_STEP)

    def _result_of(self, view: View) -> Reading | SiteError:
        if not self._last or self._last[:2] != (view.html, self.site.mode):
            result: Reading | SiteError
            try:
                result = self.site.read(view.soup)
            except SiteError as error:
                result = error
            self._last = (view.html, self.site.mode, result)
        return self._last[2]

    def _first_reading(self) -> Reading:
        reading = self.read()
        if reading.typed:  # A restored guess looks like a typed word until it starts to flip.
            self.tab.until(lambda view: not self.reading_of(view), _RESUMING_PATIENCE)
            self.ready()
        return self.read()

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

    def _no_board(self) -> SiteError:
        cover = self.tab.view.cover or self.tab.view.stuck
        hint = f" The page is stuck at {cover.label!r}." if cover else ""
        game = self.site.mode.game.title()
        return SiteError(
            f"No {game} board came. The bot gave up waiting for {self.tab.waiting_for}.{hint}"
        )
