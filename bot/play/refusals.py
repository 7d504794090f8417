"""Words that a live site refused. They are left out for a while, as its list may change."""

from datetime import date, timedelta

from bot.support.cache import DiskCache
from solver.modes import Mode

_REMEMBERED_FOR = timedelta(days=30)


def refused_lately(mode: Mode) -> dict[str, str]:
    """Each word, with the day of its refusal."""
    stored, since = DiskCache("refused").get(_key(mode)), str(date.today() - _REMEMBERED_FOR)
    days = stored if isinstance(stored, dict) else {}
    return {word: day for word, day in days.items() if str(day) > since}


def remember_refusal(mode: Mode, word: str) -> None:
    DiskCache("refused")[_key(mode)] = refused_lately(mode) | {word: str(date.today())}


def _key(mode: Mode) -> str:
    return f"{mode.game}-{mode.bank}"
