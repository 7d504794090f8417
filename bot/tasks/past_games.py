"""Fetch the signed-in player's past Wordles. It only reads, and never asks about today."""

import time
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from bot.browser.state import SiteState
from bot.errors import SiteError
from bot.history.import_report import ImportReport
from bot.history.saved_games import read_saved_games
from bot.history.sources import Source
from bot.history.store import Selection, load_rows, save_entries
from bot.records import ME
from bot.selectors import Selectors
from bot.support.cache import DiskCache
from bot.support.offline import host_of, is_loopback
from bot.support.progress import progress
from bot.words.archive import PastPuzzle, fetch_span, spans_of
from bot.words.past_answers import add_answers, days_before
from bot.words.site_json import JsonClient, SignInError
from solver.errors import InputError
from solver.modes import Mode

_COOKIE = "NYT-S"
_MOST_IDS_A_REQUEST = 30
_SIGN_IN = "Run `playdle login wordle`, and sign in."
_UNFINISHED = "unfinished-run"


def fetch_past_games(mode: Mode, selectors: Selectors) -> ImportReport:
    """Newest first. Each reply is stored as it arrives, and a broken run goes on where it was."""
    range_url, games_url = selectors.wordle.archive_range_url, selectors.wordle.saved_games_url
    cookie = _cookie_for(mode, games_url)
    client, report, cache = JsonClient(), ImportReport(), DiskCache("past-games")
    done = cache.get(_UNFINISHED)  # the oldest and the newest day that a broken run got through
    days = _days_to_ask(mode, done)
    newest = done[1] if done else str(max(days, default=""))
    puzzles = _puzzles(client, range_url, days)
    with progress("Reading past days", len(days)) as advance:
        while batch := list(islice(puzzles, _MOST_IDS_A_REQUEST)):
            _store(_saved_games(client, games_url, cookie, batch), batch, report)
            if (oldest := str(batch[-1].day)) <= newest:
                cache[_UNFINISHED] = [oldest, newest]
            advance(len(batch))
    cache[_UNFINISHED] = None
    return report


def _cookie_for(mode: Mode, url: str) -> str:
    """The sign-in cookie alone, and only if a browser would send it to this address."""
    state = SiteState.stored(mode, as_me=True, read_only=True)
    state.require_login()
    host = host_of(url) or ""
    if urlsplit(url).scheme != "https" and not is_loopback(url):
        raise InputError(f"The sign-in cookie is sent only over HTTPS, so not to {host}.")
    for cookie in state.content["cookies"]:
        match cookie:
            case {"name": name, "value": str(value), "domain": str(domain)} if name == _COOKIE:
                is_for_host = f".{host}".endswith(domain) if domain[:1] == "." else host == domain
                expires = cookie.get("expires")
                has_expired = isinstance(expires, int | float) and 0 < expires < time.time()
                if is_for_host and not has_expired:
                    return f"{name}={value}"
    raise InputError(f"You are not signed in at {host}. {_SIGN_IN}")


def _days_to_ask(mode: Mode, done: list[str] | None) -> set[date]:
    """Days with no board are asked again by each run, as the archive may have filled them."""
    with_board = Selection(mode.game, player=ME, has_words=True)
    stored = {day for (day,) in load_rows(["date"], with_board)}
    oldest, newest = done or ("", "")
    days = days_before(date.today())
    return {day for day in days if str(day) not in stored and not oldest <= str(day) <= newest}


def _puzzles(client: JsonClient, range_url: str, days: set[date]) -> Iterator[PastPuzzle]:
    for span in spans_of(days):
        puzzles = fetch_span(client, range_url, span)
        add_answers({puzzle.day: puzzle.answer for puzzle in puzzles}, "site")
        wanted = [puzzle for puzzle in puzzles if puzzle.day in days]
        if any(puzzle.id is None for puzzle in wanted):
            raise SiteError("The site's list of past days no longer has their ids.")
        yield from sorted(wanted, key=lambda puzzle: puzzle.day, reverse=True)


def _saved_games(client: JsonClient, url: str, cookie: str, batch: list[PastPuzzle]) -> list[Any]:
    ids = ",".join(str(puzzle.id) for puzzle in batch)
    try:
        reply = client.get(url.replace("{ids}", ids), cookie)
    except SignInError:
        raise SiteError(f"The site did not accept your sign-in. {_SIGN_IN}") from None
    match reply:
        case {"states": list(states)}:
            return states
    raise SiteError(f"The reply from {host_of(url)} does not hold saved games.")


def _store(states: list[Any], batch: list[PastPuzzle], report: ImportReport) -> None:
    finds = list(read_saved_games(states, {puzzle.day: puzzle.answer for puzzle in batch}))
    entries = [found.entry for found in finds if found.entry]
    fates = iter(save_entries(entries) if entries else ())
    source = Source(f"{batch[-1].day} to {batch[0].day}", finds, "game")
    for found in finds:
        report.count(source, found, next(fates) if found.entry else None)
