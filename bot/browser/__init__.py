"""A browser page with the right state in it, that leaves no process behind."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Error, Page

from bot.browser.launch import browser_failure, launch_options
from bot.browser.session import Session
from bot.browser.state import SiteState
from bot.settings import load_settings
from bot.support.offline import is_loopback
from solver.modes import Mode

__all__ = ["launch_options", "open_page"]


@contextmanager
def open_page(
    mode: Mode,
    url: str,
    *,
    headed: bool = False,
    as_me: bool = False,
    read_only: bool = False,
    connect: str | None = None,
) -> Iterator[Page]:
    """A blank page, ready to load `url`.

    It holds the bot's own state for the site, or with `as_me` the one that `login` saved. A page
    for a loopback URL can reach nothing else, and never gets the bot's state.
    """
    stored = as_me or not is_loopback(url)
    state = SiteState.stored(mode, as_me=as_me, read_only=read_only) if stored else SiteState()
    try:
        with (
            Session(load_settings(), headed=headed, connect=connect) as session,
            session.page(url, state) as page,
        ):
            yield page
    except Error as error:
        raise browser_failure(error) from None
