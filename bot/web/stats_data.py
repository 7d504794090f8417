"""The stats page's data: each mode's figures, and its games."""

import json
from base64 import b64encode
from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime
from functools import cache

from bot.history.rows import same_puzzles
from bot.history.stats import Stats, load_stats
from bot.history.store import EVERYTHING, Selection, load_rows
from bot.support.clock import is_current
from bot.web.page_data import Json, mode_json
from bot.web.player_names import PlayerNames

# In the order in which stats/games.js unpacks them. SQLite writes JSON faster than Python would.
_SCORE = "json_array(mode, puzzle, date, outcome, guess_count, archive, squares, strategy, seconds)"
_WORDS = "json_array(turns, answers)"
_NO_WORDS = "[null,null]"
_COLUMNS = ("id", "game", "mode", "player", "puzzle", "identity", "date", _SCORE, _WORDS)


def stats_blocks(
    selection: Selection, today: date, names: PlayerNames, *, spoilers: bool
) -> dict[str, str]:
    """A block for each mode's games, so that the page parses only the one on show."""
    groups = load_stats(selection, today)
    modes: dict[tuple[str, str], Json] = {}
    for stats in groups:
        mode = modes.setdefault(_key(stats), mode_json(stats.mode) | {"stats": []})
        mode["stats"].append(stats.as_json() | names.as_json(stats.player))
    overview = {
        "today": today.isoformat(),
        "isFiltered": selection != EVERYTHING,
        "modes": list(modes.values()),
    }
    games = _games(selection, groups, names, spoilers)
    blocks = {f"games/{'/'.join(key)}": f"[{','.join(rows)}]" for key, rows in games.items()}
    return {"overview": json.dumps(overview), **blocks}


def _key(stats: Stats) -> tuple[str, str]:
    return stats.mode.game, stats.mode.name


def _games(
    selection: Selection, groups: list[Stats], names: PlayerNames, spoilers: bool
) -> dict[tuple[str, str], list[str]]:
    """Each game goes to every mode whose figures count it: hard mode is also the daily."""
    modes = {(*_key(stats), stats.player): stats.mode for stats in groups}
    quoted_id = cache(lambda player: json.dumps(names.id_of(player)))
    games, now = defaultdict(list), datetime.now()
    first_rows: dict[str, int] = {}
    rows = load_rows(_COLUMNS, replace(selection, mode=None))
    for row_id, game, name, player, puzzle, identity, day, score, words in rows:
        # An unnumbered puzzle's identity is a digest of its answers, so a row's id stands for it.
        key = identity if puzzle is not None else first_rows.setdefault(identity, row_id)
        for counted in {name, same_puzzles(game, name)[0]}:
            if mode := modes.get((game, counted, player)):
                shown = words
                if words != _NO_WORDS and is_current(mode, day and date.fromisoformat(day), now):
                    # Encoded, so that a glance at the source or a search in it spoils nothing.
                    shown = f'"{b64encode(words.encode()).decode()}"' if spoilers else "null"
                games[game, counted].append(
                    f'["{key}",{row_id},{quoted_id(player)},{score},{shown}]'
                )
    return games
