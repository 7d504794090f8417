"""What is to run, and with which environment, whatever the scheduler."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import time
from pathlib import Path
from zlib import crc32

from bot.run.job_secrets import SECRETS_VARIABLE
from bot.support.paths import data_dir, home
from solver.errors import InputError

LONGEST_RUN_HOURS = 2
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Job:
    program: tuple[str, ...]  # starts playdle
    arguments: tuple[str, ...]
    environment: Mapping[str, str]
    times: tuple[time, ...]
    secrets: Mapping[str, str] = field(default_factory=dict, repr=False)  # for `secrets_path`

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


def secrets_path() -> Path:
    return job_folder() / "secrets.json"


def plan_job(play_arguments: Sequence[str], times: tuple[time, ...]) -> Job:
    # Imported here: cron's hourly check has no use for the settings, and they load slowly.
    from bot.schedule.environment import job_variables

    environment, secrets = job_variables()
    if secrets:
        environment[SECRETS_VARIABLE] = str(secrets_path())
    arguments = ("play", "--scheduled", *play_arguments)
    return Job(_program(), arguments, dict(sorted(environment.items())), times, secrets)


def _program() -> tuple[str, ...]:
    script = shutil.which("playdle", path=sysconfig.get_path("scripts"))
    # -P keeps a stray `bot` folder in the working directory from being run instead.
    return (script,) if script else (sys.executable, "-P", "-m", "bot")
