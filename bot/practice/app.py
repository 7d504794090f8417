"""The practice server's front door, and the addresses of its visits."""

from dataclasses import dataclass, field
from datetime import date
from secrets import token_hex

from flask import Flask, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from bot.practice.routes import blueprint
from bot.practice.sites import site_of
from bot.practice.visit import MARKUPS, Visit
from solver.errors import InputError
from solver.modes import Mode, all_modes, find_mode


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
    dailies: dict[tuple[Mode, date, str], str] = {}

    @app.get("/")
    def index() -> str:
        modes = [mode for mode in all_modes() if not mode.hard]
        blurbs = {mode.game: site_of(mode).blurb for mode in modes}
        return render_template("index.html", modes=modes, blurbs=blurbs)

    @app.get("/new/<game>/<name>")
    def new_game(game: str, name: str) -> ResponseReturnValue:
        """A person gets one puzzle a day in each dated mode, and any number of the others."""
        markup = request.args.get("markup", MARKUPS[-1])
        key = mode, day, _ = find_mode(game, name), date.today(), markup
        if not mode.calendar or key not in dailies:
            dailies[key] = records.admit(Visit(mode, day, markup=markup))
        return redirect(dailies[key])

    @app.get("/svc/wordle/v2/<name>.json")
    def dated_answer(name: str) -> ResponseReturnValue:
        try:
            day = date.fromisoformat(name)
        except ValueError:
            abort(404)
        records.days_asked.append(day)
        visit = Visit(find_mode("wordle"), day)
        number = visit.number(visit.mode) or 0
        if number < 0 or day >= date.today():
            abort(404)
        solution = visit.puzzle().answers[0]
        return {"id": number, "solution": solution, "print_date": name, "days_since_launch": number}

    @app.errorhandler(InputError)
    def explain(error: InputError) -> ResponseReturnValue:
        return str(error), 400, {"Content-Type": "text/plain; charset=utf-8"}

    return app
