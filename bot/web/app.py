"""The web application behind `playdle serve`."""

import json

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from bot.web import history_pages, review_page, solver_page
from bot.web.access import admit_key_holders, admit_loopback
from bot.web.document import document
from bot.web.page_adviser import PageAdviser
from solver.errors import InputError, PlaydleError

_MOST_REQUEST_BYTES = 20_000
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # Each document holds the rest.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(adviser: PageAdviser, key: str | None = None) -> Flask:
    """With a `key`, nothing is served without it. With none, only this computer is served."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _MOST_REQUEST_BYTES
    if key:
        admit_key_holders(app, key)
    else:
        admit_loopback(app)
    app.register_blueprint(solver_page.blueprint_for(adviser))
    app.register_blueprint(history_pages.blueprint)
    app.register_blueprint(review_page.blueprint)

    @app.errorhandler(PlaydleError)
    def explain(error: PlaydleError) -> Response:
        return _problem(str(error), 400 if isinstance(error, InputError) else 500)

    @app.errorhandler(HTTPException)
    def explain_status(error: HTTPException) -> Response:
        return _problem(f"{error.name}. {error.description}", error.code or 500)

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _problem(message: str, status: int) -> Response:
    problem = json.dumps({"error": message})
    if request.path.startswith("/api/"):
        return Response(problem, status, mimetype="application/json")
    return Response(document(("problem",), {"problem": problem}), status)
