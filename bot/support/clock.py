"""A puzzle changes at each player's own midnight, so it stays current for about 50 hours."""

from datetime import date, datetime, timedelta, timezone

from solver.modes import Mode

_LAST_ZONE = timezone(timedelta(hours=-12))


def earliest_today(now: datetime | None = None) -> date:
    """The date where the day ends last. Every earlier day is over for everyone."""
    return (now or datetime.now()).astimezone(_LAST_ZONE).date()


def is_current(mode: Mode, day: date | None, now: datetime | None = None) -> bool:
    """Whether someone, in any time zone, may have yet to play the puzzle that began on `day`."""
    period_days = mode.calendar.period_days if mode.calendar else 1
    return day is not None and (earliest_today(now) - day).days < period_days
