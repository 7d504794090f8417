"""From HTML to a position. The same pure readers serve live pages, fixtures and saved pages."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from importlib import import_module
from typing import Any

from bs4 import Tag

from bot.errors import BlockedError, SiteError
from bot.selectors import Query, Selectors, parse
from bot.selectors.keys import BrowserOnlyError
from bot.sites.base import Reading, Site
from bot.sites.plain import PlainSite
from solver.modes import DEFAULT_GAMES, Mode, find_mode

__all__ = [
    "KeyMatch",
    "Reading",
    "detect_mode",
    "read_page",
    "seen_in",
    "selector_report",
    "site_for",
    "site_url",
]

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
    """A game with a module of its own has the `SITE` of that module."""
    kind = import_module(f"bot.sites.{mode.game}").SITE if mode.game in DEFAULT_GAMES else PlainSite
    site: Site[Any] = kind(mode, selectors)
    return site


def site_url(
    mode: Mode, selectors: Selectors, day: date | None = None, board: str | None = None
) -> str:
    return site_for(mode, selectors).url(day, board)


def read_page(mode: Mode, html: str, selectors: Selectors) -> Reading:
    site, page = site_for(mode, selectors), parse(html)
    seen = seen_in(page)
    if not seen and not site.essentials[0].all_in(page):
        _explain_missing_board(mode, page, selectors)
    reading = _fuller_reading(site, page, seen)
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


def selector_report(mode: Mode, html: str, selectors: Selectors) -> list[KeyMatch]:
    site, page = site_for(mode, selectors), parse(html)
    queries = [value for _, value in [*site.markup, *selectors.common] if isinstance(value, Query)]
    return [
        _match(query, page, query in site.essentials) for query in queries if query.alternatives
    ]


def seen_in(page: Tag) -> Tag | None:
    """The boards as sight wrote them down, if it did."""
    return page.select_one('section[class~="playdle-sight"]')


def _fuller_reading(site: Site[Any], page: Tag, seen: Tag | None) -> Reading:
    if not seen:
        return site.read(page)
    try:
        sighted = site.read(page, seen)
    except (ValueError, LookupError):
        raise SiteError("The boards that sight wrote into the page are damaged.") from None
    with suppress(SiteError):
        if (selected := site.read(page)).position.guesses == sighted.position.guesses:
            return selected
    return sighted


def _address_of(html: str) -> str:
    saved = _SAVED_FROM.search(html, endpos=2000)
    return saved[1] if saved else ""


def _match(query: Query, page: Tag, required: bool) -> KeyMatch:
    samples = query.filled(route="classic").alternatives
    for rank, (alternative, sample) in enumerate(zip(query.alternatives, samples, strict=True), 1):
        with suppress(BrowserOnlyError):
            if count := len(query.found_by(sample, page)):
                return KeyMatch(query.key, alternative, rank, count, required)
    return KeyMatch(query.key, None, None, 0, required)


def _explain_missing_board(mode: Mode, page: Tag, selectors: Selectors) -> None:
    for game in DEFAULT_GAMES:
        if site_for(find_mode(game), selectors).essentials[0].all_in(page):
            raise SiteError(f"This is a {game.title()} page, not a {mode.game.title()} one.")
    common, title = selectors.common, page.title.get_text().strip() if page.title else ""
    if common.challenge.all_in(page) or common.challenge_title_pattern.search(title):
        raise BlockedError("No board is showing: this is a page that checks for robots.")
