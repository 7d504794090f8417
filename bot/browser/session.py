"""One browser for a whole run: started when first needed, and again after a crash."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Timer
from typing import Self

import psutil
from playwright.sync_api import Browser, BrowserContext, Error, Page, Playwright, sync_playwright

from bot.browser.launch import attach, launch
from bot.browser.state import SiteState
from bot.settings import Settings, check_reachable
from bot.support.offline import host_of, is_loopback
from bot.support.signals import stopping_cleanly

_VIEWPORT_WIDTH, _VIEWPORT_HEIGHT = 1280, 900
_CLOSING_SECONDS = 10

# Calls cut off by a crash or a signal would each be logged with a traceback.
logging.getLogger("asyncio").addHandler(logging.NullHandler())


class Session:
    def __init__(self, settings: Settings, *, headed: bool = False, connect: str | None = None):
        self.settings, self.headed = settings, headed
        self.endpoint = connect or (settings.connect and settings.connect.get_secret_value())
        self._exits = ExitStack()
        self._playwright: Playwright | None = None
        self._drivers: set[psutil.Process] = set()
        self._browser: Browser | None = None
        self._loopback_only = True
        self._killed = False
        self._watchdog: Timer | None = None

    def __enter__(self) -> Self:
        self._exits.enter_context(stopping_cleanly())
        self._exits.callback(self.stop)
        return self

    def __exit__(self, *exception: object) -> None:
        self._exits.close()

    def describe(self) -> str:
        version = self._started(loopback_only=True).version
        return f"Chromium {version}" + (f" at {host_of(self.endpoint)}" if self.endpoint else "")

    @contextmanager
    def page(
        self, url: str, state: SiteState, *, seconds: float | None = None, may_be_new: bool = False
    ) -> Iterator[Page]:
        """A blank page for `url` that holds `state`, saves it at the end, and lasts `seconds`."""
        check_reachable(url)
        browser = self._started(is_loopback(url))
        if seconds is not None:
            self.kill_after(seconds)
        borrowed = bool(state.as_me and self.endpoint and browser.contexts)
        if borrowed:
            state.read_only = True  # That browser's profile keeps its own cookies.
        elif not may_be_new:
            state.require_login()
        context = browser.contexts[0] if borrowed else self._new_context(browser, state)
        page = context.new_page()
        try:
            if self.endpoint and is_loopback(url):
                page.route(lambda address: not is_loopback(address), lambda route: route.abort())
            yield page
        finally:
            with self.tidying():
                state.checkpoint(page)
            with self.tidying():
                (page if borrowed else context).close()

    def kill_after(self, seconds: float) -> None:
        """Kill the browser unless its page closes in time: a frozen one never times a key out."""
        self._call_off_kill()
        self._watchdog = Timer(seconds, self._kill)
        self._watchdog.daemon = True
        self._watchdog.start()

    def _call_off_kill(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()

    @contextmanager
    def tidying(self) -> Iterator[None]:
        """For a step that may find the browser dead or frozen."""
        self.kill_after(_CLOSING_SECONDS)
        try:
            with suppress(Exception):  # A dead driver raises more than Playwright's Error.
                yield
        finally:
            self._call_off_kill()

    def stop(self) -> None:
        if self._browser and not self._killed:
            with self.tidying():
                self._browser.close()  # An attached browser is only let go.
        if self._playwright:
            with self.tidying():
                self._playwright.stop()
        self._playwright = self._browser = None
        self._killed = False

    def _started(self, loopback_only: bool) -> Browser:
        if (
            self._browser
            and loopback_only == self._loopback_only
            and self._is_responsive(self._browser)
        ):
            return self._browser
        self.stop()
        earlier = set(psutil.Process().children())
        self._playwright = sync_playwright().start()
        self._drivers = set(psutil.Process().children()) - earlier
        chromium = self._playwright.chromium
        self._loopback_only = loopback_only
        if self.endpoint:
            self._browser = attach(chromium, self.endpoint)
        else:
            self._browser = launch(chromium, self.settings, self.headed, loopback_only)
        return self._browser

    def _is_responsive(self, browser: Browser) -> bool:
        """`is_connected` would lag: it learns of a crash only during another call."""
        with self.tidying():
            browser.new_browser_cdp_session().detach()
            return True
        return False

    def _new_context(self, browser: Browser, state: SiteState) -> BrowserContext:
        # The sites pick the puzzle by the browser's date, which has to be ours.
        zone = time.strftime("GMT%z") if self.endpoint else None
        try:
            return browser.new_context(
                storage_state=state.content,
                viewport={"width": _VIEWPORT_WIDTH, "height": _VIEWPORT_HEIGHT},
                no_viewport=self.headed,
                timezone_id=zone,
                accept_downloads=False,
            )
        except Error:
            if state.content is None or not self._is_responsive(browser):
                raise
            state.reject()
            return self._new_context(browser, state)

    def _kill(self) -> None:
        """A launched browser is the driver's child. An attached one is cut off with the driver."""
        self._killed = True
        for driver in self._drivers:
            with suppress(psutil.Error):
                for process in driver.children(recursive=True) or [driver]:
                    with suppress(psutil.Error):
                        process.kill()
