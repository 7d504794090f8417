"""What is to run, and with which environment, whatever the scheduler."""

import logging
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from zlib import crc32

from bot.support.paths import data_dir, home
from solver.errors import InputError

log = logging.getLogger(__name__)

LONGEST_RUN_HOURS = 2
# A scheduler starts jobs bare. These decide the state folder, the day and the browser.
_INHERITED = (
    "HOME",
    "PATH",
    "PLAYWRIGHT_BROWSERS_PATH",
    "TZ",
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
)
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Job:
    program: tuple[str, ...]  # starts playdle
    arguments: tuple[str, ...]
    environment: Mapping[str, str]
    times: tuple[time, ...]

    def __post_init__(self) -> None:
        for text in (*self.command, *self.environment.values(), str(job_folder())):
            if _UNWRITABLE.search(text):
                raise InputError(f"A job file cannot hold the unprintable character in {text!r}.")

    @property
    def command(self) -> tuple[str, ...]:
        return (*self.program, *self.arguments)


def job_name() -> str:
    """Each `PLAYDLE_HOME` has a job of its own."""
    folder = home()
    return f"playdle-{crc32(bytes(folder.resolve())):08x}" if folder else "playdle"


def job_folder() -> Path:
    return data_dir() / "schedule"


def log_path() -> Path:
    return job_folder() / "play.log"


def plan_job(play_arguments: Sequence[str], times: tuple[time, ...]) -> Job:
    return Job(_program(), ("play", "--scheduled", *play_arguments), _environment(), times)


def _program() -> tuple[str, ...]:
    script = shutil.which("playdle", path=sysconfig.get_path("scripts"))
    # -P keeps a stray `bot` folder in the working directory from being run instead.
    return (script,) if script else (sys.executable, "-P", "-m", "bot")


def _environment() -> dict[str, str]:
    # Imported here: cron's hourly check has no use for the settings, and they load slowly.
    from bot.settings import CREDENTIAL_SETTINGS, load_settings

    environment = {name: os.environ[name] for name in _INHERITED if os.environ.get(name)}
    if folder := home():
        environment["PLAYDLE_HOME"] = str(folder)
    for key, value in load_settings():
        name = f"PLAYDLE_{key.upper()}"
        if not os.environ.get(name, "").strip():
            continue
        if key in CREDENTIAL_SETTINGS:
            log.warning("%s is a secret, so the job omits it. Put it in the settings file.", name)
        else:
            environment[name] = str(value)
    return dict(sorted((environment | {"PYTHONUTF8": "1"}).items()))
