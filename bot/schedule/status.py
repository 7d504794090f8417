"""Whether the job is in place, and whether it really runs."""

import shlex
from datetime import datetime, timedelta
from pathlib import Path

from bot.run.status import last_run, last_scheduled_run
from bot.schedule.job import LONGEST_RUN_HOURS
from bot.schedule.manage import Installed, installed
from bot.schedule.times import next_start, spelled

_LONGEST_SILENCE = timedelta(days=1, hours=LONGEST_RUN_HOURS)


def describe_schedule() -> str | None:
    """One line, or None if no job is installed."""
    job = installed()
    return f"{job.scheduler.name}, {_when(job)}; next run {_next_run(job)}" if job else None


def status_rows(job: Installed) -> dict[str, str]:
    return {
        "Scheduler": f"{job.scheduler.name}, {_when(job)}",
        "Command": shlex.join(job.command),
        "Last run": str(last_run() or "no live run yet"),
        "Next run": _next_run(job),
        "Log": job.scheduler.log_place(),
    }


def schedule_problems() -> list[str]:
    """Reasons to think that an installed job will not play."""
    job = installed()
    if not job:
        return []
    problems = []
    if not (job.scheduler.is_available() and job.scheduler.is_active()):
        problems.append(f"The job is not active in {job.scheduler.name}. Install it again.")
    if not Path(job.command[0]).exists():
        problems.append(f"{job.command[0]} is gone. Install the job again.")
    run = last_scheduled_run()
    latest = max(job.since, run.finished.astimezone().replace(tzinfo=None)) if run else job.since
    if "--practice" not in job.command and datetime.now() - latest > _LONGEST_SILENCE:
        problems.append(
            f"No scheduled run has finished since {latest:%Y-%m-%d %H:%M}. "
            f"Check that {job.scheduler.name} is running, and read the log."
        )
    return problems


def _when(job: Installed) -> str:
    return f"daily at {', '.join(spelled(job.times))}"


def _next_run(job: Installed) -> str:
    return f"{next_start(job.times, datetime.now()):%Y-%m-%d %H:%M}"
