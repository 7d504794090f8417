"""One round of the soak: start the bot, do it some harm in mid-game, and start it again."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import Any

from flask import Flask, request
from soak_plans import REDESIGN, Round
from soak_runs import MISHAPS, Run, harm_in_mid_game

from bot.catalog import site_entry
from bot.history.entry import Entry
from bot.history.store import load_entries
from bot.practice import practice_server
from bot.practice.server import PracticeServer
from bot.practice.sites.wordle_answers import answer_on
from bot.practice.visit import Visit
from bot.settings import Settings
from bot.support.loopback import serve_in_background
from bot.support.paths import cache_dir
from bot.words.past_answers import add_answers, days_before
from solver.modes import Mode

# Far more than any game needs: with a short one, how a game ends depends on the computer's load.
DEADLINE = 300
_ATTEMPTS = 5  # A round piles up to four failures on one game.
_HOPELESS_ATTEMPTS = 2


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
        urls = {mode: self._url_for(plan, mode) for mode in plan.cases}
        visits = {mode: self.server.visit_of(url) for mode, url in urls.items()}
        played = Played(plan, self._new_home(plan, urls), visits, random.choice(list(urls)))
        command = [sys.executable, "-m", "bot", "play", *(mode.game for mode in urls)]
        command += ["--mode", played.victim.name, "--json", "--scheduled"]
        played.runs.append(first := Run(command))
        if plan.mishap == "two_runs_at_once":
            played.runs.append(Run(command))
        elif plan.mishap and (harm := MISHAPS[plan.mishap]):
            harm_in_mid_game(first, harm, visits[played.victim], random)
        for run in played.runs:
            run.finish()
        # The schedule fires again, unless the first run never got as far as a guess.
        if len(played.runs) == 1 and any(visit.taken for visit in visits.values()):
            played.runs.append(Run(command))
            played.runs[-1].finish()
        played.history = list(load_entries())
        played.notifications, self.inbox[:] = self.inbox[:], []
        return played

    def _url_for(self, plan: Round, mode: Mode) -> str:
        cases = set(plan.cases[mode])
        return self.server.url_for(
            mode,
            seed=plan.seed,
            # The clock cannot be moved, so the site's midnight is the one that began today.
            day=date.today() - timedelta(days="midnight" in cases),
            pace=self.pace,
            faults=cases - {REDESIGN},
            redesign=plan.seed if REDESIGN in cases else None,
        )

    def _new_home(self, plan: Round, urls: dict[Mode, str]) -> Path:
        home = Path(tempfile.mkdtemp(dir=self.folder))
        shutil.copytree(self.folder / "start", home, symlinks=True, dirs_exist_ok=True)
        os.environ["PLAYDLE_HOME"] = str(home)
        selectors = {
            "wordle.answer_url": self.server.answer_url,
            "wordle.archive_range_url": self.server.range_url,
        }
        sites: dict[str, Any] = {}
        for mode, url in urls.items():
            if not site_entry(mode):
                page, has_route, _ = url.partition("#/")
                selectors[f"{mode.game}.url"] = page + "#/{route}" if has_route else url
            elif mode.name == "daily":
                sites[mode.game] = url
            else:
                sites[mode.game] = {"modes": {mode.name: url}}
        settings = {
            "selectors": "selectors.yaml",
            "sites": sites,
            "deadline": DEADLINE,
            "backoff": 0.2,
            "attempts": _ATTEMPTS if plan.is_recoverable else _HOPELESS_ATTEMPTS,
        }
        (home / "selectors.yaml").write_text(json.dumps(selectors))
        (home / "settings.yaml").write_text(json.dumps(settings))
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
        # The solver is compiled once for all rounds and soaks.
        os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_dir() / "soak-kernels"))
        for key in {*Settings.model_fields, "sites"} - {"browser", "sandbox"}:
            os.environ.pop(f"PLAYDLE_{key.upper()}", None)  # Not the user's own heartbeat.
        os.environ.update(
            PLAYDLE_HOME=str(folder / "start"),
            PLAYDLE_OFFLINE="1",
            PLAYDLE_NOTIFY=inbox_url.replace("http", "json"),
        )
        # Every round starts with the earlier answers and the same cache, as on a bot in use.
        (folder / "solver").mkdir()
        (folder / "start" / "cache").mkdir(parents=True)
        (folder / "start" / "cache" / "solver").symlink_to(folder / "solver")
        add_answers({day: answer_on(day) for day in days_before(date.today())}, "site")
        yield Laboratory(folder, server, pace, inbox)
