"""What every scheduler offers."""

import os
import shutil
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path

from bot.schedule.job import Job, log_path
from solver.errors import PlaydleError


class Scheduler(ABC):
    name: str
    tool: str  # the program that manages its jobs

    @abstractmethod
    def paths(self) -> list[Path]:
        """The job's files."""

    @abstractmethod
    def texts(self, job: Job) -> list[str]:
        """The content of each of `paths`."""

    @abstractmethod
    def activate(self, job: Job) -> None:
        """Hand over the written files, replacing any earlier job of the same name."""

    @abstractmethod
    def deactivate(self) -> None:
        """Take the job back, even one that was stopped by hand."""

    @abstractmethod
    def is_active(self) -> bool:
        """Whether the scheduler itself says that it has the job."""

    def reload(self) -> None:  # noqa: B027 (cron and Windows read the job's script at each start)
        """Make the scheduler run the files as they are now."""

    def preview(self, job: Job) -> dict[str, str]:
        """Everything that installing writes, by where it goes."""
        return dict(zip(map(str, self.paths()), self.texts(job), strict=True))

    def log_place(self) -> str:
        return str(log_path())

    def is_available(self) -> bool:
        return shutil.which(self.tool) is not None

    def ask(self, *arguments: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        english = os.environ | {"LC_ALL": "C"}
        command = [self.tool, *arguments]
        return subprocess.run(command, input=feed, capture_output=True, env=english, check=False)

    def tell(self, *arguments: str, feed: bytes = b"") -> None:
        check(self.ask(*arguments, feed=feed))


def check(result: subprocess.CompletedProcess[bytes]) -> None:
    if result.returncode:
        reason = (result.stderr or result.stdout).decode(errors="replace").strip()
        raise PlaydleError(f"`{' '.join(result.args)}` failed: {reason or result.returncode}")
