"""The stats page as one file that needs nothing else."""

import hashlib
import json
from base64 import b64encode
from collections import defaultdict
from datetime import date
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

from bot.history.entry import is_current
from bot.history.stats import load_stats
from bot.history.store import Selection, load_rows, stored_mode
from solver.modes import Mode

_SCRIPTS = ("dom", "games", "summary", "trend", "calendar", "boards", "replay", "main")
# In the order in which games.js unpacks it. SQLite writes JSON faster than Python would.
_GAME_AS_JSON = (
    "json_array(identity, puzzle, date, player, outcome, guess_count, squares, strategy, seconds,"
    " turns, answers)"
)


def stats_html(
    selection: Selection, today: date, *, spoilers: bool = False, served: bool = False
) -> str:
    modes: dict[Mode, dict[str, Any]] = {}
    for stats in load_stats(selection, today):
        modes.setdefault(stats.mode, _describe(stats.mode))["stats"].append(stats.as_json())
    overview = {"today": today.isoformat(), "served": served, "modes": list(modes.values())}
    blocks = [_data_block("overview", json.dumps(overview))]
    # A block for each mode, so that the page parses only the one on show.
    for (game, name), games in _games_as_json(selection, today).items():
        blocks.append(_data_block(f"games-{game}-{name}", f"[{','.join(games)}]"))
    head, tail = (
        Template(part).substitute(
            policy=content_policy(), style=_asset("style.css"), script=_script()
        )
        for part in _asset("page.html").split("$data")
    )
    return "".join([head, *blocks, tail])


def content_policy() -> str:
    """Nothing may run or load but the page's own script and style."""
    script, style = (
        b64encode(hashlib.sha256(text.encode()).digest()).decode()
        for text in (_script(), _asset("style.css"))
    )
    return (
        f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def _describe(mode: Mode) -> dict[str, Any]:
    return {
        "game": mode.game,
        "name": mode.name,
        "words": mode.words,
        "budget": mode.budget,
        "stats": [],
    }


def _games_as_json(selection: Selection, today: date) -> dict[tuple[str, str], list[str]]:
    games = defaultdict(list)
    for game, name, day, text in load_rows(("game", "mode", "date", _GAME_AS_JSON), selection):
        if is_current(stored_mode(game, name), day and date.fromisoformat(day), today):
            # Encoded, so that a glance at the source or a search in it spoils nothing either.
            text = f'"{b64encode(text.encode()).decode()}"'
        games[game, name].append(text)
    return games


def _data_block(name: str, json_text: str) -> str:
    text = json_text.replace("<", r"\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>\n'


def _script() -> str:
    return "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)


@cache
def _asset(name: str) -> str:
    return files("bot.web").joinpath("stats_assets", name).read_text(encoding="utf-8")
