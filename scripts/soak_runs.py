"""One process of the bot in the soak, and the harm that can be done to it."""

import json
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from subprocess import PIPE, TimeoutExpired
from threading import Timer
from typing import Any

import psutil

from bot.practice.visit import Visit

_POLL_SECONDS = 0.05
_EXIT_SECONDS = 60  # for a browser to go, on a busy computer
_LATEST_HARM_SECONDS = 0.3


class Run:
    """One `playdle play` process."""

    def __init__(self, command: list[str]) -> None:
        self.process = psutil.Popen(command, stdout=PIPE, stderr=PIPE, encoding="utf-8")
        self.children: set[psutil.Process] = set()
        self.harmed = False

    def look_for_children(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            self.children.update(children := self.process.children(recursive=True))
            return list(children)
        return []

    def finish(self) -> None:
        while True:
            self.look_for_children()
            with suppress(TimeoutExpired):
                output, self.log = self.process.communicate(timeout=1)
                break
        self.status: int = self.process.returncode
        self.results: list[dict[str, Any]] = [json.loads(line) for line in output.splitlines()]
        patience = time.monotonic() + _EXIT_SECONDS
        while any(map(_is_alive, self.children)) and time.monotonic() < patience:
            time.sleep(_POLL_SECONDS)
        self.survivors = list(filter(_is_alive, self.children))
        _signal_all(self.survivors, signal.SIGKILL)


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _signal_all(processes: list[psutil.Process], number: int) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.send_signal(number)


def _kill_browser(run: Run) -> None:
    drivers = run.process.children()
    _signal_all([p for p in run.look_for_children() if p not in drivers], signal.SIGKILL)


MISHAPS: dict[str, Callable[[Run], object] | None] = {
    "killed_browser": _kill_browser,
    "kill_-9_of_the_bot": lambda run: run.process.kill(),
    "SIGTERM": lambda run: run.process.terminate(),
    # From here on no file of the bot's can take a byte, as on a disk with no block left.
    "full_disk": lambda run: run.process.rlimit(psutil.RLIMIT_FSIZE, (0, 0)),
    "two_runs_at_once": None,
}


def harm_in_mid_game(run: Run, harm: Callable[[Run], object], visit: Visit, random: Random) -> None:
    """Soon after the first guess. The site holds up any later one, so the bot cannot outrun it."""

    def strike() -> None:
        run.look_for_children()
        harm(run)
        run.harmed = True

    timer = Timer(random.uniform(0, _LATEST_HARM_SECONDS), strike)

    def on_guess() -> None:
        if len(visit.taken) == 1:
            timer.start()
        if len(visit.taken) > 1 or visit.puzzle().position.outcome:
            timer.join()

    visit.on_guess = on_guess
