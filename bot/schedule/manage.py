"""Install and remove the job, and remember what was installed."""

import json
import logging
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from pathlib import Path

from bot.schedule.cron import Cron
from bot.schedule.job import Job, job_folder, secrets_path
from bot.schedule.launchd import Launchd
from bot.schedule.scheduler import Scheduler
from bot.schedule.systemd import Systemd
from bot.schedule.times import spelled
from bot.schedule.windows import TaskScheduler
from bot.support.files import write_atomically
from solver.errors import InputError, PlaydleError

log = logging.getLogger(__name__)

_SYSTEMD, _CRON = Systemd(), Cron()
SCHEDULERS = {each.name: each for each in (_SYSTEMD, _CRON, Launchd(), TaskScheduler())}
_RECORD_VERSION = 1


@dataclass(frozen=True)
class Installed:
    scheduler: Scheduler
    command: tuple[str, ...]
    times: tuple[time, ...]
    since: datetime


def choose_scheduler(name: str | None) -> Scheduler:
    name = name or {"darwin": "launchd", "win32": "windows"}.get(sys.platform)
    if name:
        return SCHEDULERS[name]
    if not _SYSTEMD.is_available() or (_CRON.is_available() and _SYSTEMD.is_outlasted_by_cron()):
        return _CRON
    return _SYSTEMD


def install(scheduler: Scheduler, job: Job) -> None:
    """Replaces any earlier job. If the scheduler refuses, the earlier job is put back."""
    if not scheduler.is_available():
        raise InputError(
            f"Cannot use {scheduler.name} here: `{scheduler.tool}` is missing or does not answer. "
            "Set it up, or choose another with --scheduler."
        )
    files: dict[Path, str | None] = dict(zip(scheduler.paths(), scheduler.texts(job), strict=True))
    files[secrets_path()] = json.dumps(job.secrets) if job.secrets else None
    earlier = {p: p.read_text("utf-8", "replace") if p.exists() else None for p in files}
    was_active = scheduler.is_active()
    job_folder().mkdir(parents=True, exist_ok=True)
    try:
        _write(files)
        scheduler.activate(job)
    except BaseException:
        _roll_back(scheduler, earlier, was_active)
        raise
    record = {
        "version": _RECORD_VERSION,
        "scheduler": scheduler.name,
        "command": job.command,
        "times": spelled(job.times),
        "since": datetime.now().isoformat(timespec="seconds"),
    }
    write_atomically(_record_path(), json.dumps(record))
    for other in SCHEDULERS.values():
        if other is not scheduler and _has_files(other):
            _remove_from(other)


def _roll_back(scheduler: Scheduler, files: dict[Path, str | None], was_active: bool) -> None:
    if not was_active:
        with suppress(PlaydleError):  # It may have got as far as enabling the new job.
            scheduler.deactivate()
    _write(files)
    try:
        if was_active:
            scheduler.reload()
    except PlaydleError as error:
        log.error("The earlier job could not be put back, so none will run: %s", error)


def remove() -> list[str]:
    """The names of the schedulers that had the job. It is found even if its state is gone."""
    names = [name for name, scheduler in SCHEDULERS.items() if _remove_from(scheduler)]
    _write(dict.fromkeys([_record_path(), secrets_path()]))
    return names


def installed() -> Installed | None:
    try:
        record = json.loads(_record_path().read_bytes())
        return Installed(
            SCHEDULERS[record["scheduler"]],
            tuple(record["command"]),
            tuple(map(time.fromisoformat, record["times"])),
            datetime.fromisoformat(record["since"]),
        )
    except FileNotFoundError:
        return None
    except (ValueError, KeyError, TypeError):
        raise PlaydleError(
            f"{_record_path()} is damaged. Run `playdle schedule install` again."
        ) from None


def _remove_from(scheduler: Scheduler) -> bool:
    had_job = _has_files(scheduler)
    with suppress(PlaydleError):  # A scheduler that turns this user away has no job of theirs.
        had_job = had_job or (scheduler.is_available() and scheduler.is_active())
    if had_job and scheduler.is_available():
        scheduler.deactivate()
    _write(dict.fromkeys(scheduler.paths()))
    return had_job


def _has_files(scheduler: Scheduler) -> bool:
    return any(path.exists() for path in scheduler.paths())


def _write(files: dict[Path, str | None]) -> None:
    """None deletes the file."""
    for path, text in files.items():
        if text is None:
            path.unlink(missing_ok=True)
        else:
            write_atomically(path, text)


def _record_path() -> Path:
    return job_folder() / "installed.json"
