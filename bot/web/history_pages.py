"""The stats and the leaderboard in `playdle serve`."""

from datetime import date

from flask import Blueprint, request

from bot.history.store import EVERYTHING, Selection
from bot.web.document import document
from bot.web.leaderboard_data import leaderboard_blocks
from bot.web.page_data import date_in
from bot.web.player_names import PlayerNames
from bot.web.stats_data import stats_blocks

blueprint = Blueprint("history", __name__)


@blueprint.get("/stats")
def stats() -> str:
    names = PlayerNames(masks_phones=False)
    return document(("stats",), stats_blocks(EVERYTHING, date.today(), names, spoilers=True))


@blueprint.get("/leaderboard")
def leaderboard() -> str:
    since, until = (date_in(request.args.get(name, "")) for name in ("from", "to"))
    chosen, names = Selection(since=since, until=until), PlayerNames(masks_phones=False)
    return document(("leaderboard",), leaderboard_blocks(EVERYTHING, date.today(), names, chosen))
