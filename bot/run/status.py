"""How the last live run went, for `schedule status` and `doctor`."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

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


def _path() -> Path:
    return data_dir() / "last-run.json"


def last_run() -> LastRun | None:
    try:
        entry = json.loads(_path().read_bytes())
        finished = datetime.fromisoformat(entry["finished"])
        return LastRun(finished, entry["status"], entry["summary"], entry["scheduled"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def note_run(status: int, summary: str, *, scheduled: bool) -> None:
    finished = datetime.now().astimezone().isoformat(timespec="seconds")
    entry = {"finished": finished, "status": status, "summary": summary, "scheduled": scheduled}
    with suppress(OSError):
        write_atomically(_path(), json.dumps(entry))
