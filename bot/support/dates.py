"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from solver.errors import InputError

_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    spelling: number
    for number, name in enumerate(_NAMES.split(), start=1)
    for spelling in (name, name[:3])
} | {"sept": 9}
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_TIME_OF_DAY = r"(?:t| |\bat )\d\d?:\d\d.*"
_ORDINAL_ENDING = r"(?<=\d)(?:st|nd|rd|th)\b"
_DECORATION = re.compile(rf"^{_WEEKDAY}|{_TIME_OF_DAY}|{_ORDINAL_ENDING}|\bof\b")
_PART = re.compile(r"[0-9]+|[a-z]+")
_FIRST_YEAR_IN_TWO_DIGITS = 1969

_MONTH, _DAY = rf"(?:{'|'.join(_MONTHS)})\.?", r"\d\d?(?:st|nd|rd|th|\.)?"
# A date with its month's name, inside a longer text.
SPELLED_DATE = re.compile(
    rf"(?<![\w/.-])(?:{_WEEKDAY}\.?,? +)?"
    rf"(?:{_MONTH} +{_DAY},? +\d{{4}}|{_DAY} +(?:of +)?{_MONTH},? +(?:\d{{4}}|\d\d(?!,? +\d{{4}})))"
    r"(?![-/.]?\d)",
    re.IGNORECASE,
)


def parse_dates(texts: Sequence[str]) -> list[date | None]:
    """Each text's date, or None. The whole column decides whether day or month comes first."""
    readings = [_readings(text) for text in texts]
    day_first, month_first = [one for one, _ in readings], [other for _, other in readings]
    if day_first.count(None) != month_first.count(None):
        return min(day_first, month_first, key=lambda dates: dates.count(None))
    for text, (one, other) in zip(texts, readings, strict=True):
        # Only countries that put the day first write dates with dots.
        if one and other and one != other and "." not in text:
            raise InputError(
                f"Cannot tell the day from the month in {text.strip()!r}. "
                "Write dates as YYYY-MM-DD."
            )
    return day_first


def is_date(text: str) -> bool:
    return any(_readings(text))


def _readings(text: str) -> tuple[date | None, date | None]:
    """The date if the day comes before the month, and if it comes after."""
    with suppress(ValueError):
        return (day := date.fromisoformat(text.strip())), day
    match _PART.findall(_DECORATION.sub("", text.strip().lower())):
        case [year, month, number] if len(year) == 4 and year.isdecimal():
            return (only := _date(year, month, number)), only
        case [first, second, year]:
            one, other = _date(year, second, first), _date(year, first, second)
            is_spelled = first in _MONTHS or second in _MONTHS
            return (one or other, one or other) if is_spelled else (one, other)
    return None, None


def _date(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError, OverflowError):
        number = int(year)
        if len(year) == 2:
            number = _FIRST_YEAR_IN_TWO_DIGITS + (number - _FIRST_YEAR_IN_TWO_DIGITS) % 100
        if len(year) in (2, 4):
            return date(number, _MONTHS.get(month) or int(month), int(day))
    return None
