"""From HTML to a position. The same pure readers serve live pages, fixtures and saved pages."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

import soupsieve
from bs4 import Tag

from bot.errors import BlockedError, SiteError
from bot.selectors import Query, Selectors, parse
from bot.sites.base import Reading, Site
from bot.sites.quordle import Quordle
from bot.sites.squardle import Squardle
from bot.sites.wordle import Wordle
from solver.modes import Mode, find_mode

__all__ = [
    "KeyMatch",
    "Reading",
    "detect_mode",
    "read_page",
    "selector_report",
    "site_for",
    "site_url",
]

_SITES: dict[str, type[Site[Any]]] = {"wordle": Wordle, "quordle": Quordle, "squardle": Squardle}
# Chrome and Edge start a saved page with this comment.
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")


@dataclass(frozen=True)
class KeyMatch:
    key: str
    alternative: str | None  # the first that matches
    rank: int | None  # its place in the list, from 1
    count: int
    required: bool  # any page with a board has it; other keys match only at some moments


def site_for(mode: Mode, selectors: Selectors) -> Site[Any]:
    return _SITES[mode.game](mode, selectors)


def site_url(
    mode: Mode, selectors: Selectors, day: date | None = None, board: str | None = None
) -> str:
    return site_for(mode, selectors).url(day, board)


def read_page(mode: Mode, html: str, selectors: Selectors) -> Reading:
    site, page = site_for(mode, selectors), parse(html)
    if not site.essentials[0].all_in(page):
        _explain_missing_board(mode, page, selectors)
    reading = site.read(page)
    if site.grows_at_the_end and re.search("(?i)<body", html) and not re.search("(?i)</body", html):
        raise SiteError("The page is cut off before its end, so guesses may be missing.")
    archived = re.search(r"/(\d{4}-\d\d-\d\d)(?:$|[/?#])", _address_of(html))
    if reading.puzzle is None and mode.calendar and archived:
        with suppress(ValueError):
            return replace(reading, puzzle=mode.calendar.number_on(date.fromisoformat(archived[1])))
    return reading


def detect_mode(game: str, html: str, selectors: Selectors) -> Mode:
    """The mode that a page shows, or else the daily."""
    daily = find_mode(game)
    return site_for(daily, selectors).shown_mode(parse(html), _address_of(html)) or daily


def selector_report(game: str, html: str, selectors: Selectors) -> list[KeyMatch]:
    site, page = site_for(find_mode(game), selectors), parse(html)
    queries = [value for _, value in [*site.keys, *selectors.common] if isinstance(value, Query)]
    return [_match(query, page, query in site.essentials) for query in queries]


def _address_of(html: str) -> str:
    saved = _SAVED_FROM.search(html, endpos=2000)
    return saved[1] if saved else ""


def _match(query: Query, page: Tag, required: bool) -> KeyMatch:
    samples = query.filled(key="a", route="classic").alternatives
    for rank, (alternative, sample) in enumerate(zip(query.alternatives, samples, strict=True), 1):
        if count := len(soupsieve.select(sample, page)):
            return KeyMatch(query.key, alternative, rank, count, required)
    return KeyMatch(query.key, None, None, 0, required)


def _explain_missing_board(mode: Mode, page: Tag, selectors: Selectors) -> None:
    for game in _SITES:
        if site_for(find_mode(game), selectors).essentials[0].all_in(page):
            raise SiteError(f"This is a {game.title()} page, not a {mode.game.title()} one.")
    common, title = selectors.common, page.title.get_text().strip() if page.title else ""
    if common.challenge.all_in(page) or common.challenge_title_pattern.search(title):
        raise BlockedError("No board is showing: this is a page that checks for robots.")
