"""A line in the user's crontab.

Cron forgets a start that falls in a sleep, and keeps the system's time zone. So the line fires
every hour, and its script first asks `playdle schedule due` whether a start time has passed.
"""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time
from io import BytesIO
from pathlib import Path

from bot.schedule.job import Job, job_folder, job_name, log_path
from bot.schedule.scheduler import Scheduler, check
from bot.schedule.times import next_start, spelled
from bot.support.files import write_atomically

NOT_DUE = 75  # Any other failure of the check lets the game start, and say what is wrong.
_NO_TABLE = re.compile(rb"no crontab for|can't open.*No such file")


class Cron(Scheduler):
    name = "cron"
    tool = "crontab"

    def paths(self) -> list[Path]:
        return [job_folder() / "play.sh"]

    def texts(self, job: Job) -> list[str]:
        lines = [
            "# Written by `playdle schedule install`, and run by cron.",
            *(f"export {name}={shlex.quote(value)}" for name, value in job.environment.items()),
            f"exec >>{shlex.quote(str(log_path()))} 2>&1",
            shlex.join([*job.program, "schedule", "due", *spelled(job.times)]),
            f"[ $? -eq {NOT_DUE} ] && exit 0",
            "date",
            f"exec {shlex.join(job.command)}",
        ]
        return ["\n".join([*lines, ""])]

    def preview(self, job: Job) -> dict[str, str]:
        return {"your crontab": self._line(job)} | super().preview(job)

    def activate(self, job: Job) -> None:
        self.tell("-", feed=b"".join(self._other_lines()) + self._line(job).encode())
        _note_start(datetime.now())

    def deactivate(self) -> None:
        self.tell("-", feed=b"".join(self._other_lines()))

    def is_active(self) -> bool:
        return any(_is_ours(line) and not line.lstrip().startswith(b"#") for line in self._table())

    def _line(self, job: Job) -> str:
        minutes = ",".join(map(str, sorted({start.minute for start in job.times})))
        return f"{minutes} * * * * /bin/sh {_quoted(str(self.paths()[0]))} {_marker()}\n"

    def _table(self) -> list[bytes]:
        """A table that cannot be read is an error: taken as empty, it would be overwritten."""
        result = self.ask("-l")
        if not _NO_TABLE.search(result.stderr):
            check(result)
        return [line.removesuffix(b"\n") + b"\n" for line in BytesIO(result.stdout)]

    def _other_lines(self) -> list[bytes]:
        return [line for line in self._table() if not _is_ours(line)]


def _marker() -> str:
    return f"# managed by playdle schedule: {job_name()}"


def _is_ours(line: bytes) -> bool:
    return line.rstrip().endswith(_marker().encode())


def _quoted(word: str) -> str:
    """Cron ends a command at a bare `%`, and some crons halve doubled backslashes."""
    pieces = filter(None, re.split(r"([%\\])", word))
    return "".join(r"\%" if piece == "%" else shlex.quote(piece) for piece in pieces)


def claim_start(times: Sequence[time], now: datetime) -> bool:
    """True once after each start time, or once for all those that a sleep skipped."""
    with suppress(OSError, ValueError):
        last = datetime.fromisoformat(_stamp().read_text(encoding="ascii"))
        if last <= now < next_start(times, last):
            return False
    _note_start(now)
    return True


def _note_start(now: datetime) -> None:
    write_atomically(_stamp(), now.isoformat())


def _stamp() -> Path:
    return job_folder() / "last-start"
