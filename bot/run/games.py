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
from bot.errors import BlockedError, SiteError
from bot.history.database import HistoryError
from bot.history.store import find_game, save_game
from bot.records import GameRecord
from bot.run.attempts import Attempts, MidnightPassed
from bot.run.failures import failures_dir, save_failure
from bot.run.plan import Request
from bot.run.result import GameReport
from bot.selectors import Selectors
from bot.settings import check_reachable
from bot.words.answer_sync import top_up
from bot.words.past_answers import remember_answer
from solver.errors import PlaydleError
from solver.modes import DEFAULT_GAMES, Mode
from solver.strategies.base import Strategy

log = logging.getLogger(__name__)


@dataclass
class Games:
    request: Request
    session: Session
    selectors: Selectors
    url_for: Callable[[Mode], str]
    _hopeless: dict[str, Exception] = field(default_factory=dict)  # by game

    def play(self, strategies: Mapping[Mode, Strategy]) -> Iterator[GameReport]:
        for mode, strategy in strategies.items():
            result = self._result_of(mode, strategy)
            if result:
                yield result

    def _result_of(self, mode: Mode, strategy: Strategy) -> GameReport | None:
        """None for a weekly that is not due."""
        day = self.request.day or date.today()
        if stored := self._stored(mode, day):
            done_earlier = self.request.every_mode and mode.name == "weekly"
            return None if done_earlier else GameReport.of(stored)
        try:
            return self._play(mode, strategy, day)
        except MidnightPassed:
            log.warning("%s: midnight passed, so starting the new puzzle.", mode)
            return self._result_of(mode, strategy)
        except (PlaydleError, OSError) as error:
            return GameReport(mode, self._expected_puzzle(mode, day), error=error)

    def _stored(self, mode: Mode, day: date) -> GameRecord | None:
        """The bot's own game says nothing of the person's board."""
        if self.request.live and not self.request.as_me:
            with suppress(HistoryError):  # It is reported when the game cannot be saved.
                return find_game(mode, mode.puzzle_on(day), "bot")
        return None

    def _expected_puzzle(self, mode: Mode, day: date) -> int | None:
        return mode.puzzle_on(day) if self.request.live else None

    def _play(self, mode: Mode, strategy: Strategy, day: date) -> GameReport:
        if mode.game in self._hopeless:
            raise self._hopeless[mode.game]
        request, url = self.request, self.url_for(mode)
        check_reachable(url)
        if request.live and mode.dated_answers:
            top_up(day, self.selectors.wordle.answer_url)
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
        result = GameReport.of(record, time.monotonic() - started)
        if not request.live:
            return result
        if mode.dated_answers and record.answers:
            remember_answer(record.day or day, record.answers[0])
        # A person's finished board is not the bot's result: `scrape` stores it as theirs.
        if attempts.typed_any or not request.as_me:
            try:
                save_game(record)
            except (HistoryError, OSError) as error:
                return replace(result, error=error)
        return result

    def _failed(
        self, attempts: Attempts, error: SiteError, puzzle: int | None, seconds: float
    ) -> GameReport:
        mode, folder = attempts.mode, None
        if isinstance(error, NoBrowserError):
            self._hopeless = dict.fromkeys(DEFAULT_GAMES, error)
        else:
            parent, keep = failures_dir(live=attempts.live), self.session.settings.keep_failures
            folder = save_failure(parent, mode, error, attempts.evidence, self.selectors, keep)
        if isinstance(error, BlockedError):
            self._hopeless[mode.game] = error  # The site would block its other modes too.
        return GameReport(
            mode, puzzle, attempts.guesses, seconds, error=error, failure_folder=folder
        )
