"""Learn a site's word lists from the scripts that its page loads anyway.

Only scripts are read, never a JSON response, storage or a variable: those can hold the answer.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import Error, Page, Response

from bot.sites.base import Site
from bot.words.list_check import fits_known_words
from solver.words import MOST_WORDS, WordLists, shipped_lists

log = logging.getLogger(__name__)


class ScriptWatcher:
    """Notes the scripts that load while it is entered."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._scripts: list[Response] = []

    def __enter__(self) -> Self:
        self.page.on("response", self._note)
        return self

    def __exit__(self, *error: object) -> None:
        self.page.remove_listener("response", self._note)

    def _note(self, response: Response) -> None:
        if response.request.resource_type == "script" and response.ok:
            self._scripts.append(response)

    def lists(self, site: Site[Any], fallback: WordLists) -> WordLists | None:
        for lists in self._found(site, fallback):
            if fits_known_words(lists):
                return lists
            if site.is_known:
                log.warning("Ignoring a word list on the page that does not look right.")
        return None

    def words(self, site: Site[Any]) -> frozenset[str]:
        """All that the scripts list, however few or odd: enough to tell what a clone takes."""
        found = (lists.accepted for lists in self._found(site, shipped_lists()))
        return frozenset().union(*(words for words in found if len(words) < MOST_WORDS))

    def _found(self, site: Site[Any], fallback: WordLists) -> Iterator[WordLists]:
        for script in self._likely_scripts(site):
            with suppress(Error):  # The browser may have dropped the body.
                if lists := site.lists_in(script.body().decode(errors="replace"), fallback):
                    yield lists

    def _likely_scripts(self, site: Site[Any]) -> list[Response]:
        """The site's own, the largest first."""
        host, pattern = urlsplit(self.page.url).hostname, site.markup.script_pattern

        def promise(script: Response) -> tuple[bool, int]:
            size = script.headers.get("content-length", "")
            return bool(pattern.search(script.url)), int(size) if size.isdecimal() else 0

        own = [s for s in self._scripts if urlsplit(s.url).hostname == host or promise(s)[0]]
        return sorted(own, key=promise, reverse=True)
