"""Load a site once, and get past whatever stands before its board."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit

from playwright.sync_api import Dialog, Error, Page, Request

from bot import sight
from bot.browser.launch import browser_failure
from bot.browser.tab import Tab
from bot.errors import BlockedError, SiteError
from bot.play.board import LiveBoard
from bot.selectors import Selectors
from bot.sites import site_for
from solver.modes import Mode

log = logging.getLogger(__name__)

DEFAULT_SECONDS = 300
_RESPONSE_SECONDS = 45
# A frame can take the focus in the instant before Enter, where the probe's guard does not reach.
_FRAME_GUARD = """if (window !== top) for (const type of ["keydown", "keypress"]) {
  addEventListener(type, (event) => {
    if (event.key === "Enter" && event.target.closest?.("button, a, form, [type=button]")) {
      event.preventDefault();
    }
  }, true);
}"""
_TURNED_AWAY = (403, 429)


@contextmanager
def visiting(
    page: Page, mode: Mode, url: str, selectors: Selectors, deadline: float | None
) -> Iterator[LiveBoard]:
    """The site's board, not yet reached. The browser's errors come out as SiteError."""
    site = site_for(mode, selectors)
    end = time.monotonic() + DEFAULT_SECONDS if deadline is None else deadline
    wanted = replace(
        site.wanted, menu_labels=site.menu_labels, other_modes=site.other_modes, script=sight.SCRIPT
    )
    tab = Tab(page, selectors, end, wanted)
    board = LiveBoard(tab, site)

    def answer(dialog: Dialog) -> None:
        tab.alerts.append(dialog.message)
        with suppress(Error):
            if site.agrees_to(dialog.message):
                dialog.accept()
            else:
                if dialog.type == "confirm":
                    log.warning("%s: saying no to a question of the page.", mode)
                dialog.dismiss()

    def note_start(request: Request) -> None:
        tab.requests.add(request)

    def note_end(request: Request) -> None:
        tab.requests.discard(request)

    def note_failure(request: Request) -> None:
        note_end(request)
        is_page = request.is_navigation_request() and request.frame is page.main_frame
        if is_page and "ABORTED" not in str(request.failure):  # A redirect aborts the last load.
            tab.failure = f"The connection dropped while the page loaded: {request.failure}."

    page.on("dialog", answer)
    page.on("request", note_start)
    page.on("requestfinished", note_end)
    page.on("requestfailed", note_failure)
    try:
        page.add_init_script(_FRAME_GUARD)
        _skip_hosts(page, site.markup.skipped_hosts)
        _load(tab, url)
        yield board
    except Error as error:
        raise browser_failure(error) from None
    except SiteError as error:
        error.sighted = board.readers.sighting.html if board.readers.is_sighted else ""
        raise
    finally:
        page.remove_listener("dialog", answer)
        page.remove_listener("request", note_start)
        page.remove_listener("requestfinished", note_end)
        page.remove_listener("requestfailed", note_failure)


def _skip_hosts(page: Page, hosts: list[str]) -> None:
    """Not with `route`, which turns the cache off and stalls requests while the bot thinks."""
    if hosts:
        with suppress(Error):  # Only Chromium has this, and the game plays without it.
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            patterns = [f"*://{prefix}{host}/*" for host in hosts for prefix in ("", "*.")]
            session.send("Network.setBlockedURLs", {"urls": patterns})


def _load(tab: Tab, url: str) -> None:
    page, host = tab.page, urlsplit(url).hostname or url
    if page.url != "about:blank":
        page.goto("about:blank")  # A change of route alone would load nothing.
    milliseconds = min(tab.seconds_left(), _RESPONSE_SECONDS) * 1000
    try:
        # Adverts can hold up every later load event long after the board is there.
        response = page.goto(url, wait_until="commit", timeout=milliseconds)
    except Error as error:
        cause = error.message.splitlines()[0].removeprefix("Page.goto: ").partition(" at ")[0]
        raise SiteError(f"Cannot reach {host}: {cause.rstrip('.')}.") from None
    if response is None or response.status < 400:
        return
    tab.until(lambda view: view.loaded or view.challenge, 2)
    if tab.view.challenge or tab.ask("status") < 400:
        return  # A check may pass by itself, or have done so already.
    if response.status in _TURNED_AWAY:
        raise BlockedError(f"{host} turned the bot away (HTTP {response.status}).")
    raise SiteError(f"{host} answered with HTTP {response.status}.")
