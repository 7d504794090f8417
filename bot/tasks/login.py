"""A window in which a person signs in or plays, saved as their own state."""

import logging
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Page

from bot.browser.launch import first_line
from bot.browser.session import Session
from bot.browser.state import SiteState
from bot.errors import SiteError
from bot.selectors import chosen_selectors
from bot.settings import load_settings
from bot.sites import site_url
from bot.support.signals import Stopped
from solver.modes import Mode

log = logging.getLogger(__name__)

# A closed window's storage is gone, so it is copied out all along.
_SAVE_EVERY_MILLISECONDS = 300


def keep_window_open(mode: Mode, selectors: Path | None) -> None:
    settings = load_settings().model_copy(update={"connect": None})  # The window belongs here.
    url = site_url(mode, chosen_selectors(selectors))
    state = SiteState.stored(mode, as_me=True)
    with (
        Session(settings, headed=True) as session,
        session.page(url, state, may_be_new=True) as page,
    ):
        try:
            page.goto(url, wait_until="commit")
        except Error as error:
            raise SiteError(f"Cannot open {url}: {first_line(error)}") from None
        log.info("Sign in or play in the window. Close it, or press Ctrl-C here, when done.")
        with suppress(Stopped):
            save_until_closed(page, state)
    if state.saved is None:
        raise SiteError("The window closed before there was anything to save.")


def save_until_closed(page: Page, state: SiteState) -> None:
    while not page.is_closed():
        with suppress(Error):  # The page may be between two addresses, or just closed.
            page.wait_for_timeout(_SAVE_EVERY_MILLISECONDS)
            state.capture(page)
            state.save()
