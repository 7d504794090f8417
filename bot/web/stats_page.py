"""The stats page in `playdle serve`."""

from datetime import date

from flask import Blueprint, Response

from bot.history.database import HistoryError
from bot.history.store import EVERYTHING
from bot.web.stats_html import content_policy, stats_html

blueprint = Blueprint("stats", __name__)


@blueprint.get("/stats")
def stats() -> Response:
    try:
        page = stats_html(EVERYTHING, date.today(), served=True)
    except HistoryError as error:
        return Response(str(error), 500, mimetype="text/plain")
    policy = f"{content_policy()}; frame-ancestors 'none'"
    return Response(page, headers={"Content-Security-Policy": policy, "Cache-Control": "no-store"})
