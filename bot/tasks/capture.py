"""Get a site's page for `playdle record`."""

import logging

from bot.browser import open_page
from bot.errors import SiteError
from bot.play import open_board
from bot.selectors import Selectors
from solver.modes import Mode

log = logging.getLogger(__name__)


def capture(
    mode: Mode, url: str, selectors: Selectors, *, as_me: bool, headed: bool
) -> tuple[Mode, str]:
    """The mode that the page is in, and its HTML. A page with no board is worth keeping too."""
    with open_page(mode, url, headed=headed, as_me=as_me, read_only=True) as page:
        try:
            mode = open_board(page, mode, url, selectors).position.mode
        except SiteError as error:
            if not page.url.startswith("http"):
                raise
            log.warning("%s", error)
        return mode, page.content()
