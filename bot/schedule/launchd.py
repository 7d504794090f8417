"""A launchd agent, on macOS."""

import os
import plistlib
import time
from collections.abc import Iterator
from pathlib import Path

from bot.schedule.job import Job, job_name, log_path
from bot.schedule.scheduler import Scheduler, check
from solver.errors import PlaydleError

_POLLS, _POLL_SECONDS = 60, 0.5  # launchd gives a running job up to 20 s to end.
_STILL_UNLOADING = (5, 37)  # "Input/output error" and "Operation already in progress"


class Launchd(Scheduler):
    name = "launchd"
    tool = "launchctl"

    def paths(self) -> list[Path]:
        return [Path.home() / "Library/LaunchAgents" / f"{_label()}.plist"]

    def texts(self, job: Job) -> list[str]:
        agent = {
            "Label": _label(),
            "ProgramArguments": job.command,
            "EnvironmentVariables": dict(job.environment),
            "StartCalendarInterval": [{"Hour": t.hour, "Minute": t.minute} for t in job.times],
            # launchd makes up for a sleep by itself, but not for a time when the Mac was off.
            "RunAtLoad": True,
            "StandardOutPath": str(log_path()),
            "StandardErrorPath": str(log_path()),
        }
        return [plistlib.dumps(agent, sort_keys=False).decode()]

    def activate(self, job: Job) -> None:
        self.reload()

    def reload(self) -> None:
        self.deactivate()
        for _ in _polls():
            result = self.ask("bootstrap", _domain(), str(self.paths()[0]))
            if result.returncode not in _STILL_UNLOADING:
                break
        check(result)

    def deactivate(self) -> None:
        """`bootout` returns before the job is gone, sometimes with an error."""
        if not self.is_active():
            return
        result = self.ask("bootout", f"{_domain()}/{_label()}")
        if all(self.is_active() for _ in _polls()):
            check(result)
            raise PlaydleError(f"launchd is still stopping {_label()}. Try again in a minute.")

    def is_active(self) -> bool:
        return self.ask("print", f"{_domain()}/{_label()}").returncode == 0


def _polls() -> Iterator[None]:
    for _ in range(_POLLS):
        yield
        time.sleep(_POLL_SECONDS)


def _label() -> str:
    return f"local.{job_name()}"


def _domain() -> str:
    return f"gui/{os.getuid()}"
