"""Play the games of one run in one browser. A failing game never stops the next."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from bot.browser.find import NoBrowserError
from bot.browser.session import Session
from bot.browser.state import SiteState
from bot.catalog import site_entry
from bot.errors import BlockedError, SiteError
from bot.history.database import HistoryError
from bot.history.store import find_game
from bot.records import AS_ME, BOT, GameRecord, Player
from bot.run.attempts import Attempts, MidnightPassed
from bot.run.causes import explained
from bot.run.failures import failures_dir, save_failure
from bot.run.keeping import is_left_over, keep, placed
from bot.run.plan import Request
from bot.run.result import GameReport
from bot.selectors import Selectors
from bot.settings import check_reachable
from bot.words.answer_sync import top_up
from solver.errors import PlaydleError
from solver.modes import Mode
from solver.strategies.base import Strategy

log = logging.getLogger(__name__)


@dataclass
class Games:
    request: Request
    session: Session
    selectors: Selectors
    url_for: Callable[[Mode], str]
    _blocks: dict[str, BlockedError] = field(default_factory=dict)  # by game
    _no_browser: NoBrowserError | None = None

    def play(self, strategies: Mapping[Mode, Strategy]) -> Iterator[GameReport]:
        for mode, strategy in strategies.items():
            if report := self._report_of(mode, strategy):
                yield report

    @property
    def _player(self) -> Player:
        return AS_ME if self.request.as_me else BOT

    def _report_of(self, mode: Mode, strategy: Strategy) -> GameReport | None:
        """None for a weekly that is not due."""
        day = self.request.day or date.today()
        try:
            if stored := self._stored(mode, day):
                is_weekly = mode.calendar and mode.calendar.period_days > 1
                return None if self.request.every_mode and is_weekly else GameReport.of(stored)
            return self._play(mode, strategy, day)
        except MidnightPassed:
            log.warning("%s: midnight passed, so starting the new puzzle.", mode)
            return self._report_of(mode, strategy)
        except Exception as error:
            return GameReport(mode, self._expected_puzzle(mode, day), error=explained(error))

    def _stored(self, mode: Mode, day: date) -> GameRecord | None:
        if self.request.live:
            with suppress(HistoryError):  # It is reported when the game cannot be saved.
                return find_game(mode, mode.puzzle_on(day), self._player)
        return None

    def _expected_puzzle(self, mode: Mode, day: date) -> int | None:
        return mode.puzzle_on(day) if self.request.live else None

    def _play(self, mode: Mode, strategy: Strategy, day: date) -> GameReport:
        if hopeless := self._no_browser or self._blocks.get(mode.game):
            raise hopeless
        request, url = self.request, self.url_for(mode)
        check_reachable(url)
        if request.live and mode.dated_answers:
            top_up(day, self.selectors.wordle.answer_url, self.selectors.wordle.archive_range_url)
        attempts = Attempts(
            self.session,
            mode,
            url,
            SiteState.stored(mode, as_me=request.as_me) if request.live else SiteState(),
            strategy,
            self.selectors,
            live=request.live,
            day=day if request.live else request.day,
            follows_clock=request.live and not request.day,
        )
        log.info("Playing %s.", mode)
        started = time.monotonic()
        try:
            record = attempts.play()
        except SiteError as error:
            seconds = time.monotonic() - started
            return self._failed(attempts, error, self._expected_puzzle(mode, day), seconds)
        seconds = time.monotonic() - started
        if not request.live:
            return GameReport.of(record, seconds)
        return self._kept(record, day, attempts.entered_any, seconds)

    def _kept(self, record: GameRecord, day: date, entered: bool, seconds: float) -> GameReport:
        mode, today = record.position.mode, date.today()
        record = placed(record, day)
        is_archive = bool(self.request.day and record.day and record.day < today)
        record = replace(record, player=self._player, archive=is_archive)
        wanted = f"The puzzle of {day}" if self.request.day else "Today's puzzle"
        with suppress(HistoryError):
            if not entered and is_left_over(record, day):
                raise SiteError(f"{wanted} was not played: the page still shows the last game.")
        report = GameReport.of(record, seconds)
        try:
            # A person's finished board is not the bot's result: `scrape` stores it as theirs.
            keep(record, store=entered or not self.request.as_me)
        except PlaydleError as error:
            return replace(report, error=error)
        if record.puzzle in (mode.puzzle_on(day), mode.puzzle_on(self.request.day or today)):
            return report
        problem = f"{wanted} was not played: the page showed that of {record.day}."
        if site_entry(mode):
            problem += " If this happens every day, the site's `first_day` is wrong."
        elif record.day and record.day > today:  # The site's midnight came first: no retry helps.
            log.warning("%s: %s", mode, problem)
            return report
        return replace(report, error=SiteError(problem))

    def _failed(
        self, attempts: Attempts, error: SiteError, puzzle: int | None, seconds: float
    ) -> GameReport:
        mode, folder = attempts.mode, None
        if isinstance(error, NoBrowserError):
            self._no_browser = error
        else:
            parent, most = failures_dir(live=attempts.live), self.session.settings.keep_failures
            folder = save_failure(parent, mode, error, attempts.evidence, self.selectors, most)
        if isinstance(error, BlockedError):
            self._blocks[mode.game] = error  # The site would block its other modes too.
        return GameReport(
            mode, puzzle, attempts.guesses, seconds, error=error, failure_folder=folder
        )
