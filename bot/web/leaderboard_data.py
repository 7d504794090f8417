"""The leaderboard page's data: a ranking for each mode, over each of several spans."""

import json
from dataclasses import replace
from datetime import date
from typing import get_args

from bot.history.leaderboard import Leaderboard, load_leaderboards
from bot.history.spans import Span, span_around, span_before
from bot.history.store import EVERYTHING, Selection
from bot.web.page_data import Json
from bot.web.player_names import PlayerNames


def leaderboard_blocks(
    selection: Selection, today: date, names: PlayerNames, chosen: Selection = EVERYTHING
) -> dict[str, str]:
    """Every span lies within `selection`. `chosen` is one more, which was picked on the page."""
    is_bounded = selection.since or selection.until
    spans = {"Chosen dates" if is_bounded else "All time": selection}
    for span in get_args(Span):
        bounds = {"This": span_around(span, today), "Last": span_before(span, today)}
        for which, (first, last) in bounds.items():
            since, until = max(first, selection.since or first), min(last, selection.until or last)
            if since <= until:
                spans[f"{which} {span}"] = replace(selection, since=since, until=until)
    if chosen != EVERYTHING:
        spans["Chosen dates"] = chosen
    boards = [
        _board(board, names) | {"span": title}
        for title, within in spans.items()
        for board in load_leaderboards(within, today)
    ]
    data = {"spans": list(spans), "boards": boards, "isFiltered": selection != EVERYTHING}
    return {"leaderboards": json.dumps(data)}


def _board(board: Leaderboard, names: PlayerNames) -> Json:
    data = board.as_json()
    for row in data["players"]:
        row |= names.as_json(row["player"])
        row["head_to_head"] = [(names.id_of(who), r) for who, r in row["head_to_head"].items()]
    return data
