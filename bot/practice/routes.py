"""One visit's addresses: its page, the page's assets, and the calls that the page makes."""

import time
from posixpath import dirname
from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, g, render_template, request
from flask.typing import ResponseReturnValue

from bot.practice.failed_loads import failed_load
from bot.practice.graphics import draw, picture_key, unscrambled
from bot.practice.pages import game_page
from bot.practice.visit import Visit

_ADVERT_SECONDS = 4
_NOT_CACHED = {"Cache-Control": "no-store"}

blueprint = Blueprint("site", __name__, url_prefix="/<token>")


@blueprint.url_value_preprocessor
def _find_visit(endpoint: str | None, values: dict[str, Any] | None) -> None:
    token = (values or {}).pop("token")
    g.root = f"/{token}/"
    g.visit = current_app.config["VISITS"].get(token) or abort(404)


@blueprint.get("/<path:path>")
def page(path: str) -> ResponseReturnValue:
    visit: Visit = g.visit
    if path == visit.site.script_path:
        return Response(visit.site.word_script(visit), mimetype="text/javascript")
    if dirname(path) != dirname(urlsplit(visit.site.path(visit)).path):
        abort(404)
    visit.loads += 1
    return failed_load(visit, g.root) or (game_page(visit, g.root), _NOT_CACHED)


@blueprint.get("/embedded")
def embedded() -> ResponseReturnValue:
    return game_page(g.visit, g.root, in_frame=True), _NOT_CACHED


@blueprint.get("/account/sign-in")
def sign_in() -> str:
    return render_template("sign_in.html", site={"root": g.root, "pace": g.visit.pace})


@blueprint.get("/consent")
def consent() -> str:
    return render_template("consent.html")


@blueprint.get("/<path:folder>/graphics/<path:name>.png")
def graphic(folder: str, name: str) -> Response:
    if g.visit.redesign is not None:
        name = unscrambled(name, picture_key(g.visit.redesign))
    return Response(draw(name) or abort(404), mimetype="image/svg+xml")


@blueprint.get("/advert")
def advert() -> Response:
    """Slow on purpose: it holds up the page's `load` event."""
    time.sleep(_ADVERT_SECONDS * g.visit.pace)
    return Response(draw("0"), mimetype="image/svg+xml")


@blueprint.post("/api/view")
def view() -> ResponseReturnValue:
    visit: Visit = g.visit
    return visit.view(visit.mode_named(request.form["mode"]))


@blueprint.post("/api/guess")
def guess() -> ResponseReturnValue:
    visit: Visit = g.visit
    return visit.enter(visit.mode_named(request.form["mode"]), request.form["word"])


@blueprint.post("/api/lure")
def lure() -> ResponseReturnValue:
    g.visit.lures_taken.append(request.form["name"])
    return {}


@blueprint.post("/api/form")
def form() -> ResponseReturnValue:
    g.visit.form_text += request.form["text"]
    return {}


@blueprint.post("/api/midnight")
def midnight() -> ResponseReturnValue:
    visit: Visit = g.visit
    if request.form["day"] == visit.day.isoformat():  # Else another tab has said so already.
        visit.pass_midnight()
    return {"day": visit.day.isoformat()}
