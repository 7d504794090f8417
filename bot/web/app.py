"""The web application behind `playdle serve`."""

import mimetypes

from flask import Flask, Response

from bot.web import solver_page, stats_page

_MOST_REQUEST_BYTES = 20_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def create_app(adviser: solver_page.PageAdviser) -> Flask:
    # Windows can have .js registered as plain text, which browsers will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    # Any other Host is some other site's name, pointed at this computer to read its pages.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.config["MAX_CONTENT_LENGTH"] = _MOST_REQUEST_BYTES
    app.register_blueprint(solver_page.blueprint_for(adviser))
    app.register_blueprint(stats_page.blueprint)

    @app.after_request
    def confine(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return app
