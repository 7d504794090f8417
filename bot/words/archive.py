"""Wordle's endpoints for earlier days. They would give today's answer too, so it is never asked."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.errors import SiteError
from bot.words.site_json import JsonClient
from solver.words import is_word

_MOST_DAYS_A_REQUEST = 31
Span = tuple[date, date]  # the first day and the last


@dataclass(frozen=True)
class PastPuzzle:
    day: date
    answer: str
    id: int | None  # the site's own key, which is not the puzzle's number


def spans_of(days: Iterable[date]) -> list[Span]:
    """The fewest requests that cover these days, newest first. Each starts and ends on one."""
    spans: list[Span] = []
    for day in sorted(days, reverse=True):
        if spans and (spans[-1][1] - day).days < _MOST_DAYS_A_REQUEST:
            spans[-1] = (day, spans[-1][1])
        else:
            spans.append((day, day))
    return spans


def fetch_span(client: JsonClient, range_url: str, span: Span) -> list[PastPuzzle]:
    """The days that the site has in the span. Any other day in its reply is thrown away."""
    first, last = span
    _check_past(last)
    url = range_url.replace("{start}", str(first)).replace("{end}", str(last))
    reply = client.get(url)
    puzzles = list(filter(None, map(_puzzle_in, reply))) if isinstance(reply, list) else []
    if not puzzles and reply != []:
        raise SiteError(f"{url} does not hold a list of answers.")
    return [puzzle for puzzle in puzzles if first <= puzzle.day <= last]


def fetch_day(client: JsonClient, answer_url: str, day: date) -> PastPuzzle | None:
    _check_past(day)
    url = answer_url.replace("{date}", str(day))
    if (reply := client.get(url)) is None:
        return None
    puzzle = _puzzle_in(reply)
    if not puzzle or puzzle.day != day:
        raise SiteError(f"{url} does not hold the answer of {day}.")
    return puzzle


def _check_past(day: date) -> None:
    if day >= date.today():
        raise SiteError(f"Not asking for the answer of {day}: its day is not over.")


def _puzzle_in(entry: Any) -> PastPuzzle | None:
    match entry:
        case {"print_date": str(printed), "solution": str(word)} if is_word(word.lower()):
            key = entry["id"] if isinstance(entry.get("id"), int) else None
            with suppress(ValueError):
                return PastPuzzle(date.fromisoformat(printed), word.lower(), key)
    return None
