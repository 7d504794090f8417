"""The times of day at which the job starts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from zlib import crc32

from bot.support.paths import data_dir
from solver.errors import InputError

MOST_TIMES = 12
_DEFAULT_HOURS = (7, 13, 19)
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?(?::00)?(?:([ap])\.?m\.?)?")


def parse_times(texts: Sequence[str]) -> tuple[time, ...]:
    if not texts:
        # The minute varies by user, so that a site does not get every bot at once.
        return tuple(time(hour, crc32(bytes(data_dir())) % 60) for hour in _DEFAULT_HOURS)
    joined = re.sub(r"\s+(?=[ap]\.?m)", "", " ".join(texts).lower())
    times = {_parse_time(text) for text in re.findall(r"[^\s,;]+", joined) or [""]}
    if len(times) > MOST_TIMES:
        raise InputError(f"--at takes at most {MOST_TIMES} times a day.")
    return tuple(sorted(times))


def _parse_time(text: str) -> time:
    if match := _TIME.fullmatch(text):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            return time(hour % 12 + 12 * (half == "p"), minute)
        if not half:
            with suppress(ValueError):
                return time(hour, minute)
    raise InputError(f"{text[:20]!r} is not a time of day. Write it like 07:30 or 7:30pm.")


def spelled(times: Sequence[time]) -> list[str]:
    return [f"{start:%H:%M}" for start in times]


def next_start(times: Sequence[time], after: datetime) -> datetime:
    return min(start for start in _starts_from(times, after) if start > after)


def _starts_from(times: Sequence[time], moment: datetime) -> Iterator[datetime]:
    for day in (moment.date(), moment.date() + timedelta(days=1)):
        yield from (datetime.combine(day, start) for start in times)
