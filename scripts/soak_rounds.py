"""One round of the soak: start the bot, do it some harm in mid-game, and start it again."""

import json
import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from random import Random
from subprocess import PIPE, TimeoutExpired
from typing import Any

import psutil
from flask import Flask, request

from bot.history.entry import Entry
from bot.history.store import load_entries
from bot.practice import practice_server
from bot.practice.faults import FAULTS
from bot.practice.server import PracticeServer
from bot.practice.visit import Visit
from bot.settings import Settings
from bot.support.loopback import serve_in_background
from bot.words.answer_sync import top_up
from solver.modes import Mode

DEADLINE, HOPELESS_DEADLINE = 180, 15
_POLL_SECONDS = 0.01


@dataclass(frozen=True)
class Round:
    faults: dict[Mode, list[str]]  # the site's faults in each game
    mishap: str | None  # what befalls the bot itself
    seed: int

    def expected(self, mode: Mode) -> str:
        return min((FAULTS[name].outcomes[0] for name in self.faults[mode]), default="won")

    @property
    def deadline(self) -> int:
        return (
            DEADLINE if all(self.expected(m) == "won" for m in self.faults) else HOPELESS_DEADLINE
        )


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
                output, self.log = self.process.communicate(timeout=0.5)
                break
        self.status: int = self.process.returncode
        self.results: list[dict[str, Any]] = [json.loads(line) for line in output.splitlines()]
        patience = time.monotonic() + 15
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


@dataclass
class Played:
    plan: Round
    home: Path
    visits: dict[Mode, Visit]
    victim: Mode  # the game in which the mishap struck
    runs: list[Run] = field(default_factory=list)
    history: list[Entry] = field(default_factory=list)
    notifications: list[str] = field(default_factory=list)


@dataclass
class Laboratory:
    folder: Path
    server: PracticeServer
    pace: float
    inbox: list[str]

    def play(self, plan: Round) -> Played:
        random = Random(plan.seed)
        urls = {
            mode: self.server.url_for(mode, seed=plan.seed, pace=self.pace, faults=faults)
            for mode, faults in plan.faults.items()
        }
        visits = {mode: self.server.visit_of(url) for mode, url in urls.items()}
        played = Played(plan, self._new_home(plan, urls), visits, random.choice(list(urls)))
        command = [sys.executable, "-m", "bot", "play", *(mode.game for mode in urls), "--json"]
        command += ["--mode", played.victim.name]
        played.runs.append(first := Run(command))
        if plan.mishap == "two_runs_at_once":
            played.runs.append(Run(command))
        elif plan.mishap and (harm := MISHAPS[plan.mishap]):
            while not visits[played.victim].taken and first.process.poll() is None:
                time.sleep(_POLL_SECONDS)
            time.sleep(random.uniform(0, 0.1))  # into the next guess
            first.look_for_children()
            harm(first)
            first.harmed = True
        for run in played.runs:
            run.finish()
        if len(played.runs) == 1 and plan.deadline == DEADLINE:  # The schedule fires again.
            played.runs.append(Run(command))
            played.runs[-1].finish()
        played.history = list(load_entries())
        played.notifications, self.inbox[:] = self.inbox[:], []
        return played

    def _new_home(self, plan: Round, urls: dict[Mode, str]) -> Path:
        home = Path(tempfile.mkdtemp(dir=self.folder))
        shutil.copytree(self.folder / "start", home, symlinks=True, dirs_exist_ok=True)
        selectors = {f"{mode.game}.url": url for mode, url in urls.items()}
        selectors["wordle.answer_url"] = self.server.answer_url
        (home / "selectors.yaml").write_text(json.dumps(selectors))
        settings = {"selectors": "selectors.yaml", "deadline": plan.deadline, "backoff": 0.2}
        settings["attempts"] = 5  # A round piles up to four failures on one game.
        (home / "settings.yaml").write_text(json.dumps(settings))
        os.environ["PLAYDLE_HOME"] = str(home)
        return home


@contextmanager
def laboratory(pace: float) -> Iterator[Laboratory]:
    inbox: list[str] = []
    app = Flask(__name__)

    @app.post("/")
    def receive() -> str:
        inbox.append(request.get_json()["message"])
        return ""

    with (
        tempfile.TemporaryDirectory(prefix="playdle-soak-") as name,
        practice_server() as server,
        serve_in_background(app) as inbox_url,
    ):
        folder = Path(name)
        for key in Settings.model_fields.keys() - {"browser", "sandbox"}:
            os.environ.pop(f"PLAYDLE_{key.upper()}", None)  # Not the user's own heartbeat.
        os.environ.update(
            PLAYDLE_HOME=str(folder / "start"),
            PLAYDLE_OFFLINE="1",
            PLAYDLE_NOTIFY=inbox_url.replace("http", "json"),
        )
        # Every round starts with last week's answers and the same cache, as on a bot in use.
        (folder / "solver").mkdir()
        (folder / "start" / "cache").mkdir(parents=True)
        (folder / "start" / "cache" / "solver").symlink_to(folder / "solver")
        top_up(date.today(), server.answer_url)
        yield Laboratory(folder, server, pace, inbox)
