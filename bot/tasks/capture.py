"""Get a site's page for `playdle record`."""

import logging

from bot.browser import open_page
from bot.errors import SiteError
from bot.play import compare_readers
from bot.selectors import Selectors
from bot.sites import Reading
from solver.modes import Mode

log = logging.getLogger(__name__)


def capture(
    mode: Mode, url: str, selectors: Selectors, *, as_me: bool, headed: bool
) -> tuple[Mode, str]:
    """The mode that the page is in, and its HTML. A page with no board is worth keeping too."""
    with open_page(mode, url, headed=headed, as_me=as_me, read_only=True) as page:
        try:
            readers = compare_readers(page, mode, url, selectors)
        except SiteError as error:
            if not page.url.startswith("http"):
                raise
            log.warning("%s", error)
            return mode, page.content() + error.sighted
        selected = readers.by_selectors
        if isinstance(selected, Reading) and not readers.stale_keys:
            return selected.position.mode, page.content()
        return mode, page.content() + readers.sighted
