"""How the last live run went, for `schedule status` and `doctor`."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.support.files import write_atomically
from bot.support.paths import data_dir


@dataclass(frozen=True)
class LastRun:
    finished: datetime
    status: int
    summary: str
    scheduled: bool

    def __str__(self) -> str:
        how = "scheduled" if self.scheduled else "by hand"
        return f"{self.finished:%Y-%m-%d %H:%M}, {how}, exit {self.status}: {self.summary}"


_LAST = "last-run.json"
_LAST_SCHEDULED = "last-scheduled-run.json"  # set aside when a run by hand follows it


def last_run() -> LastRun | None:
    return _read(_LAST)


def last_scheduled_run() -> LastRun | None:
    """A run by hand says nothing of whether the schedule works."""
    runs = map(_read, (_LAST, _LAST_SCHEDULED))
    return next((run for run in runs if run and run.scheduled), None)


def _read(name: str) -> LastRun | None:
    try:
        entry = json.loads((data_dir() / name).read_bytes())
        finished = datetime.fromisoformat(entry["finished"])
        return LastRun(finished, int(entry["status"]), entry["summary"], entry["scheduled"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def note_run(status: int, summary: str, *, scheduled: bool) -> None:
    finished = datetime.now().astimezone().isoformat(timespec="seconds")
    entry = {"finished": finished, "status": status, "summary": summary, "scheduled": scheduled}
    with suppress(OSError):
        if not scheduled and (earlier := last_run()) and earlier.scheduled:
            (data_dir() / _LAST).replace(data_dir() / _LAST_SCHEDULED)
        write_atomically(data_dir() / _LAST, json.dumps(entry))
