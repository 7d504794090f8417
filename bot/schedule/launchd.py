"""A launchd agent, on macOS."""

import os
import plistlib
from pathlib import Path

from bot.schedule.job import Job, job_name, log_path
from bot.schedule.scheduler import Scheduler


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
        self.deactivate()
        self.tell("bootstrap", _domain(), str(self.paths()[0]))

    def deactivate(self) -> None:
        if self.is_active():
            self.tell("bootout", f"{_domain()}/{_label()}")

    def is_active(self) -> bool:
        return self.ask("print", f"{_domain()}/{_label()}").returncode == 0


def _label() -> str:
    return f"local.{job_name()}"


def _domain() -> str:
    return f"gui/{os.getuid()}"
