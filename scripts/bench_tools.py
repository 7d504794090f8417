"""What the solver's benchmark scripts share. Measuring a process needs Linux or macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import yaml

PLAYDLE = (sys.executable, "-m", "bot")
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def run(command: Command, typed: str = "", **options: Any) -> Run:
    """The whole process is measured, with its start-up and its workers."""
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        began = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=output, stderr=errors, text=True, **options
        )
        assert process.stdin
        with process.stdin:
            process.stdin.write(typed)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if status:
            sys.exit(f"Failed: {command}\n{errors.read()}")
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Run(output.read(), errors.read(), seconds, cpu_seconds, megabytes)


def print_ratio(title: str, ours: float, theirs: float, digits: int) -> None:
    figures = f"{ours:.{digits}f} | {theirs:.{digits}f} | {ours / theirs:.3f}"
    print(f"| {title} | {figures} |", flush=True)


def add_board_games(home: Path) -> None:
    """Name a game for each number of boards, as in `boards16`, with five guesses to spare."""
    sites = {
        f"boards{count}": {
            "url": "http://127.0.0.1/",
            "boards": count,
            "guesses": count + 5,
            "hand_picked": False,
        }
        for count in (2, 4, 8, 16, 32)
    }
    (home / "settings.yaml").write_text(yaml.safe_dump({"sites": sites}))
