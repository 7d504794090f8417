"""A systemd user timer."""

import logging
import os
import re
from getpass import getuser
from pathlib import Path
from zoneinfo import available_timezones

from bot.errors import Status
from bot.schedule.job import LONGEST_RUN_HOURS, Job, job_name
from bot.schedule.scheduler import Scheduler
from bot.schedule.times import spelled

log = logging.getLogger(__name__)

_LINGERING_USERS = Path("/var/lib/systemd/linger")
_CRON_UNITS = ("cron", "crond", "cronie")


class Systemd(Scheduler):
    name = "systemd"
    tool = "systemctl"

    def paths(self) -> list[Path]:
        folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        return [folder / "systemd/user" / f"{job_name()}.{kind}" for kind in ("service", "timer")]

    def texts(self, job: Job) -> list[str]:
        return ["\n".join([*lines, ""]) for lines in (_service(job), _timer(job))]

    def activate(self, job: Job) -> None:
        self.reload()
        if not _is_lingering():
            log.warning("The timer stops when you log out, unless you run: loginctl enable-linger")

    def is_outlasted_by_cron(self) -> bool:
        """Whether the timer would stop at logout, while a running cron would go on."""
        active = (self.ask("is-active", unit).returncode == 0 for unit in _CRON_UNITS)
        return not _is_lingering() and any(active)

    def reload(self) -> None:
        self.tell("--user", "daemon-reload")
        self.tell("--user", "enable", f"{job_name()}.timer")
        self.tell("--user", "restart", f"{job_name()}.timer")

    def deactivate(self) -> None:
        self.tell("--user", "disable", "--now", f"{job_name()}.timer")

    def is_active(self) -> bool:
        return self.ask("--user", "is-active", f"{job_name()}.timer").returncode == 0

    def is_available(self) -> bool:
        return super().is_available() and self.ask("--user", "show-environment").returncode == 0

    def log_place(self) -> str:
        return f"journalctl --user -u {job_name()}"


def _is_lingering() -> bool:
    return (_LINGERING_USERS / getuser()).exists()


def _service(job: Job) -> list[str]:
    command = list(job.command)
    if re.search(r"""["'\\$]""", command[0]):
        # systemd takes these characters in an argument, but not in the program's own path.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    return [
        "[Unit]",
        "Description=Play the daily word games",
        "",
        "[Service]",
        "Type=oneshot",
        *(f"Environment={_quoted(f'{name}={value}')}" for name, value in job.environment.items()),
        "# After waking, the network needs a moment.",
        "ExecStartPre=sleep 20",
        "ExecStart=" + " ".join(_quoted(word).replace("$", "$$") for word in command),
        "# A lost puzzle is not a failed job.",
        f"SuccessExitStatus={Status.LOST:d}",
        f"TimeoutStartSec={LONGEST_RUN_HOURS}h",
    ]


def _timer(job: Job) -> list[str]:
    zone = job.environment.get("TZ", "").removeprefix(":")
    suffix = f" {zone}" if zone and zone in available_timezones() else ""
    return [
        "[Unit]",
        "Description=Play the daily word games",
        "",
        "[Timer]",
        *(f"OnCalendar=*-*-* {start}{suffix}" for start in spelled(job.times)),
        "Persistent=true",
        "",
        "[Install]",
        "WantedBy=timers.target",
    ]


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
