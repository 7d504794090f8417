"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from solver.errors import InputError

_WEEKDAY = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_TIME_OF_DAY = r"[t ]\d\d?:\d\d.*"
_ORDINAL_ENDING = r"(?<=\d)(st|nd|rd|th)\b"
_DECORATION = re.compile(f"{_WEEKDAY}|{_TIME_OF_DAY}|{_ORDINAL_ENDING}")
_PART = re.compile(r"\d+|[a-z]+")
_PLAIN = ("%Y %m %d", "%d %b %Y", "%b %d %Y", "%d %B %Y", "%B %d %Y", "%d %b %y", "%Y %b %d")
_DAY_FIRST = (*_PLAIN, "%d %m %Y", "%d %m %y")
_MONTH_FIRST = (*_PLAIN, "%m %d %Y", "%m %d %y")


def parse_dates(texts: Sequence[str]) -> list[date | None]:
    """Each text's date, or None. The whole column decides whether day or month comes first."""
    day_first = [_parse(text, _DAY_FIRST) for text in texts]
    month_first = [_parse(text, _MONTH_FIRST) for text in texts]
    if day_first.count(None) != month_first.count(None):
        return min(day_first, month_first, key=lambda dates: dates.count(None))
    for text, one, other in zip(texts, day_first, month_first, strict=True):
        # Only countries that put the day first write dates with dots.
        if one != other and "." not in text:
            raise InputError(
                f"Cannot tell the day from the month in {text.strip()!r}. "
                "Write dates as YYYY-MM-DD."
            )
    return day_first


def _parse(text: str, formats: Sequence[str]) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text.strip())
    parts = _PART.findall(_DECORATION.sub("", text.strip().lower()))
    for pattern in formats if len(parts) == 3 else ():
        with suppress(ValueError):
            return datetime.strptime(" ".join(parts), pattern).date()
    return None
