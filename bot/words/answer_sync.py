"""Fetch earlier Wordle answers from the site's dated JSON. Never the current day's."""

import json
import logging
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from http import HTTPStatus
from http.client import HTTPException
from time import monotonic, sleep
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from bot.errors import BlockedError, SiteError
from bot.settings import check_reachable
from bot.support.cache import DiskCache
from bot.words.past_answers import add_answers, load_answers
from solver.errors import PlaydleError
from solver.modes import WORDLE_DAYS
from solver.words import is_word

log = logging.getLogger(__name__)
SECONDS_BETWEEN_REQUESTS = 0.5
TOP_UP_DAYS = 7
_THIN_WHEN_MISSING = 60
_TIMEOUT_SECONDS = 10
_MOST_BYTES = 100_000


class _NoRedirects(HTTPRedirectHandler):
    """A redirect could lead to the current day."""

    def redirect_request(self, *_: object) -> None:
        return None


def missing_days(puzzle_day: date) -> list[date]:
    """Newest first: recent days say most about the editors' habits."""
    known = load_answers()
    earlier = WORDLE_DAYS.number_on(min(puzzle_day, date.today()))
    days = (WORDLE_DAYS.day_of(number) for number in reversed(range(earlier)))
    return [day for day in days if day not in known]


def fetch_answers(days: Sequence[date], url_template: str) -> Iterator[bool]:
    """Store each day's answer as it arrives, and yield whether the site had one."""
    next_request = 0.0
    for day in days:
        sleep(max(0, next_request - monotonic()))
        word = _answer_of(day, url_template.replace("{date}", day.isoformat()))
        next_request = monotonic() + SECONDS_BETWEEN_REQUESTS
        if word:
            add_answers({day: word})
        yield bool(word)


def top_up(puzzle_day: date, url_template: str) -> None:
    """Fetch the last few missed days before a game. A failure only makes the solver weaker."""
    try:
        missing = missing_days(puzzle_day)
        notices = DiskCache("notices")
        if len(missing) > _THIN_WHEN_MISSING and not notices.get("sync"):
            notices["sync"] = True
            log.info("Run `playdle sync` once: earlier answers make Wordle games shorter.")
        week_ago = puzzle_day - timedelta(days=TOP_UP_DAYS)
        list(fetch_answers([day for day in missing if day >= week_ago], url_template))
    except (PlaydleError, OSError) as error:
        log.warning("Could not fetch the latest answers: %s", error)


def _answer_of(day: date, url: str) -> str | None:
    check_reachable(url)
    try:
        request = Request(url, headers={"User-Agent": "playdle"})
        with build_opener(_NoRedirects).open(request, timeout=_TIMEOUT_SECONDS) as response:
            puzzle = json.loads(response.read(_MOST_BYTES))
    except HTTPError as error:
        if error.code == HTTPStatus.NOT_FOUND:
            return None
        if error.code in (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS):
            raise BlockedError(f"The site refused {url} (HTTP {error.code}). Try later.") from None
        raise SiteError(f"{url} gave HTTP {error.code}.") from None
    except (OSError, HTTPException, ValueError) as error:
        raise SiteError(f"Cannot read {url}: {getattr(error, 'reason', error)}.") from None
    match puzzle:
        case {"print_date": printed, "solution": str(word)} if printed == day.isoformat():
            if is_word(word.lower()):
                return word.lower()
    raise SiteError(f"{url} does not hold the answer of {day}.")
