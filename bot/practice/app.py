"""The practice server's front door, and the addresses of its visits."""

from dataclasses import dataclass, field
from datetime import date
from secrets import token_hex

from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue

from bot.practice.routes import blueprint
from bot.practice.sites import site_of
from bot.practice.sites.wordle_answers import answer_service
from bot.practice.visit import MARKUPS, Puzzles, Visit
from solver.errors import InputError
from solver.modes import all_modes, find_mode


@dataclass
class Records:
    visits: dict[str, Visit] = field(default_factory=dict)
    days_asked: list[date] = field(default_factory=list)  # of the dated answers

    def admit(self, visit: Visit) -> str:
        """The path of the visit's page: a token, then the real site's path."""
        token = token_hex(4)
        self.visits[token] = visit
        return f"/{token}/{visit.site.path(visit)}"


def create_app(records: Records) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["VISITS"] = records.visits
    app.register_blueprint(blueprint)
    app.register_blueprint(answer_service(records.days_asked))
    dated_puzzles: Puzzles = {}

    @app.get("/")
    def index() -> str:
        modes = [mode for mode in all_modes() if not mode.hard]
        blurbs = {mode.game: site_of(mode).blurb for mode in modes}
        return render_template("index.html", modes=modes, blurbs=blurbs)

    @app.get("/new/<game>/<name>")
    def new_game(game: str, name: str) -> ResponseReturnValue:
        """A person gets one puzzle a day in each dated mode, and any number of the others."""
        visit = Visit(
            find_mode(game, name),
            date.today(),
            markup=request.args.get("markup", MARKUPS[-1]),
            from_front_page=True,
            dated_puzzles=dated_puzzles,
        )
        return redirect(records.admit(visit))

    @app.errorhandler(InputError)
    def explain(error: InputError) -> ResponseReturnValue:
        return str(error), 400, {"Content-Type": "text/plain; charset=utf-8"}

    return app
