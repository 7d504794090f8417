"""Calendar weeks, months and years."""

from calendar import monthrange
from datetime import date, timedelta
from typing import Literal

Span = Literal["week", "month", "year"]


def span_around(span: Span, day: date) -> tuple[date, date]:
    """The first and last day. A week starts on Monday."""
    if span == "year":
        return date(day.year, 1, 1), date(day.year, 12, 31)
    if span == "month":
        return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    monday = day - timedelta(day.weekday())
    return monday, min(monday, date.max - timedelta(6)) + timedelta(6)


def span_before(span: Span, day: date) -> tuple[date, date]:
    first, _ = span_around(span, day)
    return span_around(span, date.fromordinal(max(1, first.toordinal() - 1)))
