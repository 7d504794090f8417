"""What `doctor` checks of the set-up."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from bot.errors import Status, status_of
from bot.history.database import history_path, transaction
from bot.run import notify
from bot.run.status import last_run
from bot.schedule import describe_schedule, schedule_problems
from bot.settings import CREDENTIAL_SETTINGS, Settings, settings_path
from bot.sites import KeyMatch
from bot.support.files import MEGABYTE
from bot.support.paths import data_dir
from solver.errors import InputError, PlaydleError
from solver.modes import find_mode
from solver.strategies.spec import parse_strategy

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
    parse_strategy(settings.strategy, find_mode("wordle"))
    path = settings_path()
    if not path.exists():
        return Finding("ok", f"No file at {path}, which is fine.")
    has_credentials = any(getattr(settings, key) for key in CREDENTIAL_SETTINGS)
    if has_credentials and os.name == "posix" and path.stat().st_mode & 0o044:
        return Finding("warning", f"Others can read {path}. For its credentials, `chmod 600` it.")
    return Finding("ok", str(path))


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
    return Finding("warning" if is_troubled else "ok", " ".join([detail, *problems]))


def check_notifications(settings: Settings, send: bool) -> Finding:
    for number, url in enumerate(settings.notify, start=1):
        if notify.service_for(url) is None:
            raise InputError(f"Apprise does not understand `notify` URL {number}.")
        test = notify.Message("test", "This is a test from `playdle doctor`.")
        if send and (problem := notify.deliver(url, [test], settings)):
            raise PlaydleError(f"Nothing was sent to `notify` URL {number}: {problem}.")
    heartbeat = "A heartbeat is set." if settings.heartbeat else "No heartbeat."
    if not settings.notify:
        return Finding("ok", f"No `notify` URL. {heartbeat}")
    state = "took a test message" if send else "valid (--notify sends a test)"
    return Finding("ok", f"{len(settings.notify)} `notify` URL(s) {state}. {heartbeat}")
