"""`doctor`: check the set-up, then read each site's page with both readers. It never types."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from playwright.sync_api import Error

from bot.browser.launch import browser_failure
from bot.browser.session import Session
from bot.browser.state import SiteState
from bot.errors import SiteError
from bot.play import compare_readers
from bot.run.addresses import addresses
from bot.run.attempts import GRACE_SECONDS
from bot.run.plan import Request, modes_for
from bot.selectors import Selectors, chosen_selectors
from bot.settings import load_settings
from bot.sites import detect_mode, selector_report
from bot.support.files import read_text
from bot.support.offline import is_loopback
from bot.tasks import checks
from bot.tasks.checks import Finding, finding_of
from bot.tasks.page_check import finding_for, saved_page_finding
from solver.errors import InputError
from solver.modes import Mode, find_mode, game_names


@dataclass(frozen=True)
class Doctor:
    request: Request
    file: Path | None = None
    selectors: Path | None = None
    sites: bool = True
    notify: bool = False
    headed: bool = False
    connect: str | None = None

    def findings(self) -> Iterator[tuple[str, Finding]]:
        try:
            settings = load_settings()
            selectors = chosen_selectors(self.selectors)
        except InputError as error:
            yield "settings", Finding.of(error)  # Every other check rests on them.
            return
        modes = modes_for(self.request)
        if self.file:
            yield "page", self._check_file(self.file, selectors)
            return
        override = self.selectors or settings.selectors
        yield "settings", finding_of(partial(checks.check_settings, settings))
        yield "selectors", Finding("ok", f"{override} loads." if override else "No override.")
        yield "state", finding_of(checks.check_state)
        yield "schedule", finding_of(checks.check_schedule)
        yield (
            "notifications",
            finding_of(partial(checks.check_notifications, settings, self.notify)),
        )
        with Session(settings, headed=self.headed, connect=self.connect) as session:
            browser = finding_of(lambda: Finding("ok", session.describe()))
            yield "browser", browser
            if browser.status or not self.sites:
                return
            with addresses(self.request, selectors) as url_for:
                for mode in modes:
                    check = partial(self._check_site, session, mode, url_for(mode), selectors)
                    yield str(mode), finding_of(check)

    def _check_file(self, path: Path, selectors: Selectors) -> Finding:
        if not self.request.live or len(self.request.games) > 1:
            raise InputError("--file is one game's page: it takes no --url, --practice or list.")
        html = read_text(path)
        games = self.request.games or [
            game
            for game in game_names()
            if any(
                k.required and k.count for k in selector_report(find_mode(game), html, selectors)
            )
        ]
        if not games:
            raise InputError(f"No game's board was found in {path}. Name the game for a report.")
        return saved_page_finding(detect_mode(games[0], html, selectors), html, selectors)

    def _check_site(self, session: Session, mode: Mode, url: str, selectors: Selectors) -> Finding:
        if session.settings.offline and not is_loopback(url):
            return Finding("unchecked", "Not loaded, as `offline` is on.")
        live, seconds = self.request.live, session.settings.deadline
        state = SiteState.stored(mode, as_me=False, read_only=True) if live else SiteState()
        html = ""
        try:
            with session.page(url, state, seconds=seconds + GRACE_SECONDS) as page:
                try:
                    readers = compare_readers(
                        page, mode, url, selectors, time.monotonic() + seconds
                    )
                finally:
                    with session.tidying():
                        html = page.content()
        except SiteError as error:
            return Finding.of(error, selector_report(mode, html, selectors))
        except Error as error:
            raise browser_failure(error) from None
        return finding_for(readers, selector_report(mode, html, selectors))
