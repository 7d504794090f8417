"""Play one puzzle to its end: retry with backoff, resume after a crash, stop at the deadline."""

import logging
import time
from dataclasses import dataclass, field
from datetime import date

from playwright.sync_api import Error, Page

from bot.browser.find import NoBrowserError
from bot.browser.launch import browser_failure
from bot.browser.session import Session
from bot.browser.state import SiteState
from bot.errors import BlockedError, SiteError, UnplayableError
from bot.play import play_page, wait_out_challenge
from bot.records import GameRecord
from bot.run.causes import explained
from bot.run.failures import Evidence
from bot.selectors import Selectors
from solver.errors import PlaydleError
from solver.modes import Mode
from solver.position import Position
from solver.strategies.base import Strategy

log = logging.getLogger(__name__)

# The loop gets this long past the deadline to fail by itself, and say what it was waiting for.
GRACE_SECONDS = 5
# Longer than a load, a check that passes by itself and an advert together, so only a frozen
# browser goes this long without a turn.
STALL_SECONDS = 240


class MidnightPassed(Exception):
    """The page may hold the next day's puzzle, so this one is given up."""


@dataclass
class Attempts:
    session: Session
    mode: Mode
    url: str
    state: SiteState
    strategy: Strategy
    selectors: Selectors
    live: bool
    day: date | None
    follows_clock: bool = False  # whether the site moves on to a new puzzle at midnight

    guesses: tuple[str, ...] = ()
    entered_any: bool = False
    evidence: Evidence = field(default_factory=Evidence)
    _deadline: float = 0
    _readings: int = 0
    _has_rows: bool = False

    def play(self) -> GameRecord:
        settings = self.session.settings
        self._deadline = time.monotonic() + settings.deadline
        attempt = 1
        while True:
            try:
                return self._attempt()
            except Exception as error:
                if not _is_worth_retrying(error):
                    raise
                self._check_the_date()
                pause, failure = settings.backoff * 2 ** (attempt - 1), self._explained(error)
                if attempt == settings.attempts or pause >= self._seconds_left:
                    raise failure from failure.__cause__
                log.warning("%s: %s Trying again in %g s.", self.mode, failure, pause)
                time.sleep(pause)
                attempt += 1

    @property
    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    @property
    def _patience(self) -> float:
        return min(self._seconds_left + GRACE_SECONDS, STALL_SECONDS)

    def _attempt(self) -> GameRecord:
        with self.session.page(self.url, self.state, seconds=self._patience) as page:
            try:
                return self._play_past_challenge(page)
            except Exception:
                with self.session.tidying():
                    self.evidence.take(page)
                raise

    def _play_past_challenge(self, page: Page) -> GameRecord:
        patience = self.session.settings.challenge_wait
        try:
            return self._play_on(page)
        except BlockedError:
            if not self.session.headed or not patience:
                raise
        log.warning("%s: pass the site's check in the window. Waiting %g s.", self.mode, patience)
        seconds_left = self._seconds_left
        self.session.kill_after(patience + GRACE_SECONDS)
        wait_out_challenge(page, self.selectors, time.monotonic() + patience)
        self._deadline = time.monotonic() + seconds_left  # The person's time does not count.
        self.session.kill_after(self._patience)
        self.state.checkpoint(page)
        return self._play_on(page)

    def _play_on(self, page: Page) -> GameRecord:
        self._readings, self._has_rows = 0, False
        return play_page(
            page,
            self.mode,
            self.url,
            strategy=self.strategy,
            selectors=self.selectors,
            live=self.live,
            day=self.day,
            deadline=self._deadline,
            on_turn=lambda position: self._note_turn(page, position),
        )

    def _note_turn(self, page: Page, position: Position) -> None:
        # Once the board has rows, the loop notices if midnight wipes them. An empty board could
        # become the next day's with no visible change, so until then the date is checked.
        if not self._has_rows:
            self._check_the_date()
            self._has_rows = bool(position.guesses)
        self.entered_any |= self._readings > 0 and position.guesses != self.guesses
        self._readings += 1
        self.guesses = position.guesses
        self.session.kill_after(self._patience)
        self.state.checkpoint(page)

    def _check_the_date(self) -> None:
        if not self.follows_clock or not self.day:
            return
        if self.mode.puzzle_on(date.today()) != self.mode.puzzle_on(self.day):
            raise MidnightPassed

    def _explained(self, error: Exception) -> SiteError:
        failure = browser_failure(error) if isinstance(error, Error) else explained(error)
        if not isinstance(failure, SiteError):
            failure = SiteError(str(failure))
        if failure is not error:
            failure.__cause__ = error
        if self._seconds_left <= 0:
            cause = failure if failure is error else "The page froze."
            deadline = self.session.settings.deadline
            failure.args = (f"The `deadline` of {deadline:g} s passed. {cause}",)
        return failure


def _is_worth_retrying(error: Exception) -> bool:
    if isinstance(error, SiteError):
        return not isinstance(error, BlockedError | NoBrowserError | UnplayableError)
    return not isinstance(error, PlaydleError | MidnightPassed)
