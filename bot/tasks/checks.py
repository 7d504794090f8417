"""What `doctor` checks of the set-up."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from bot.catalog import site_entries
from bot.errors import Status, status_of
from bot.history.database import history_path, transaction
from bot.run import notify
from bot.run.entry_check import check_entry
from bot.run.status import last_run, last_scheduled_run
from bot.schedule import describe_schedule, schedule_problems
from bot.selectors import load_selectors
from bot.settings import CREDENTIAL_SETTINGS, Settings
from bot.sites import KeyMatch
from bot.support.files import MEGABYTE
from bot.support.paths import data_dir, settings_path
from bot.words.own_strategies import load_strategy
from solver.errors import InputError, PlaydleError
from solver.modes import find_mode

_LOW_SPACE = 200 * MEGABYTE


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "unchecked", "warning", "failed"]
    detail: str
    status: Status = Status.DONE
    keys: list[KeyMatch] = field(default_factory=list)

    @classmethod
    def of(cls, error: Exception, keys: list[KeyMatch] | None = None) -> "Finding":
        return cls("failed", str(error), status_of(error), keys or [])


def finding_of(check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except (PlaydleError, OSError) as error:
        return Finding.of(error)


def check_settings(settings: Settings) -> Finding:
    for game in settings.games:
        load_strategy(settings.strategy, find_mode(game))
    for entry in site_entries():
        check_entry(entry, load_selectors())
    if settings.stats_page:
        _check_stats_page(settings.stats_page)
    path = settings_path()
    if not path.exists():
        return Finding("ok", f"No file at {path}, which is fine.")
    has_credentials = any(getattr(settings, key) for key in CREDENTIAL_SETTINGS)
    if has_credentials and os.name == "posix" and path.stat().st_mode & 0o044:
        return Finding("warning", f"Others can read {path}. For its credentials, `chmod 600` it.")
    return Finding("ok", str(path))


def _check_stats_page(page: Path) -> None:
    folder = next(parent for parent in page.resolve().parents if parent.exists())
    if page.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(
            f"The `stats_page` {page} is not a file in a folder that you may write to."
        )


def check_state() -> Finding:
    folder = data_dir()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=folder, prefix="doctor-", buffering=0) as probe:
        probe.write(b"writable")
    with transaction():
        history = "a sound history" if history_path().exists() else "no history yet"
    free = shutil.disk_usage(folder).free
    level: Literal["ok", "warning"] = "warning" if free < _LOW_SPACE else "ok"
    return Finding(level, f"{folder}: writable, {history}, {free // MEGABYTE:,} MB free.")


def check_schedule() -> Finding:
    schedule, last = describe_schedule(), last_run()
    detail = f"{(schedule or 'None installed').rstrip('.')}. Last run: {last or 'never'}."
    problems = schedule_problems()
    is_troubled = problems or (last and last.status > Status.LOST)
    if is_troubled:
        return Finding("warning", " ".join([detail, *problems]))
    if schedule and not last_scheduled_run():
        return Finding("unchecked", f"{detail} The job has not yet finished a live run.")
    return Finding("ok", detail)


def check_notifications(settings: Settings, send: bool) -> Finding:
    urls = notify.recipients(settings)
    for name, url in urls.items():
        if notify.service_for(url) is None:
            raise InputError(f"Apprise does not understand {name}.")
        test = notify.Message("test", "This is a test from `playdle doctor`.")
        if send and (problem := notify.deliver(url, [test], settings)):
            raise PlaydleError(f"Nothing was sent to {name}: {problem}.")
    state = "took a test message" if send else "well formed, but not tried (--notify sends a test)"
    detail = f"{len(urls)} URL(s) {state}." if urls else "No `notify` URL."
    if settings.heartbeat:
        return Finding("unchecked", f"{detail} The heartbeat is not tried, as a ping resets it.")
    return Finding("unchecked" if urls and not send else "ok", f"{detail} No heartbeat.")
