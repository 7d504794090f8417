"""The stats and the leaderboard as one file, made to be published."""

from datetime import date
from typing import Literal

from bot.history.store import Selection
from bot.web.document import document
from bot.web.leaderboard_data import leaderboard_blocks
from bot.web.player_names import PlayerNames
from bot.web.stats_data import stats_blocks


def stats_html(
    selection: Selection,
    today: date,
    *,
    spoilers: bool = False,
    opens_at: Literal["stats", "leaderboard"] = "stats",
) -> str:
    """Without `spoilers`, a puzzle that is current in any time zone has its score and no words."""
    names = PlayerNames(masks_phones=True)
    blocks = stats_blocks(selection, today, names, spoilers=spoilers)
    if selection.player:  # A leaderboard would name the others.
        return document(("stats",), blocks, served=False)
    blocks |= leaderboard_blocks(selection, today, names)
    pages = ("stats", "leaderboard") if opens_at == "stats" else ("leaderboard", "stats")
    return document(pages, blocks, served=False)
