"""One visit's site: its page, the page's assets, and the calls that the page makes."""

import time
from random import Random
from typing import Any

from flask import Blueprint, Response, abort, current_app, g, render_template, request
from flask.typing import ResponseReturnValue

from bot.practice.faults import key_faults, renamed
from bot.practice.graphics import draw
from bot.practice.visit import Visit
from bot.practice.word_scripts import SCRIPT_PATHS, word_script
from solver.modes import MODES, find_mode

QUORDLE_ROUTES = {mode.name: mode.name for mode in MODES if mode.game == "quordle"} | {
    "daily": "classic",
    "freeplay": "practice",
}
_SLOW_LOAD_SECONDS = 3
_ADVERT_SECONDS = 4

blueprint = Blueprint("site", __name__, url_prefix="/<token>")


@blueprint.url_value_preprocessor
def _find_visit(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.token = (values or {}).pop("token")
    g.visit = current_app.config["VISITS"].get(g.token) or abort(404)


@blueprint.get("/games/wordle/<name>")
@blueprint.get("/games/quordle/")
@blueprint.get("/squardle/")
def page(name: str = "") -> ResponseReturnValue:
    visit: Visit = g.visit
    visit.loads += 1
    if failure := _failed_load(visit):
        return failure
    game = visit.mode.game
    settings = {
        "root": f"/{g.token}/",
        "pace": visit.pace,
        "markup": visit.markup,
        "routes": QUORDLE_ROUTES,
        "opensOnMenu": "menu" in visit.faults and visit.loads == 1,
        "unfinished": visit.unfinished_mode(),
        **key_faults(visit.faults, Random(f"{visit.mode} {visit.seed} {visit.loads}")),
    }
    html = render_template(f"{game}.html", visit=visit, site=settings, words=SCRIPT_PATHS[game])
    return renamed(html, visit.faults), {"Cache-Control": "no-store"}


def _failed_load(visit: Visit) -> ResponseReturnValue | None:
    if "slow_load" in visit.faults:
        time.sleep(_SLOW_LOAD_SECONDS * visit.pace)
    passing = [name for name in ("dropped_connection", "server_error") if name in visit.faults]
    match passing[visit.loads - 1 :]:
        case ["dropped_connection", *_]:
            # Part-way through the page: a browser quietly retries a request that got no answer.
            return Response(["<!DOCTYPE html><html><head>"], headers={"Content-Length": "20000"})
        case ["server_error"]:
            abort(500)
    if "outage" in visit.faults:
        abort(503)
    if "challenge" in visit.faults and "cf_clearance" not in request.cookies:
        return render_template("challenge.html"), 403, {"cf-mitigated": "challenge"}
    return None


@blueprint.get("/games-assets/v2/<name>.js")
@blueprint.get("/games/quordle/assets/<name>.js")
@blueprint.get("/squardle/<name>.js")
def words(name: str) -> Response:
    return Response(word_script(g.visit.mode.game), mimetype="text/javascript")


@blueprint.get("/squardle/graphics/<path:name>.png")
def graphic(name: str) -> Response:
    return Response(draw(name) or abort(404), mimetype="image/svg+xml")


@blueprint.get("/advert")
def advert() -> Response:
    """Slow on purpose: it holds up the page's `load` event."""
    time.sleep(_ADVERT_SECONDS * g.visit.pace)
    return graphic("0")


@blueprint.post("/api/view")
def view() -> ResponseReturnValue:
    visit: Visit = g.visit
    return visit.view(find_mode(visit.mode.game, request.form["mode"]))


@blueprint.post("/api/guess")
def guess() -> ResponseReturnValue:
    visit: Visit = g.visit
    mode = find_mode(visit.mode.game, request.form["mode"])
    refusal = visit.guess(mode, request.form["word"])
    return visit.view(mode) | {"refusal": refusal}


@blueprint.post("/api/lure")
def lure() -> ResponseReturnValue:
    g.visit.lures_taken.append(request.form["name"])
    return {}


@blueprint.post("/api/midnight")
def midnight() -> ResponseReturnValue:
    g.visit.pass_midnight()
    return {}
