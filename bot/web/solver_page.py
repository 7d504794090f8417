"""The solver page, and its two questions: what does this text say, and what should I play?"""

import json

from flask import Blueprint, request

from bot.web.document import document
from bot.web.page_adviser import PageAdviser
from bot.web.page_data import Json, mode_json, texts_in
from bot.web.pasted_turns import read_pasted
from bot.words.own_strategies import installed_sources
from solver.errors import InputError
from solver.modes import all_modes, find_mode
from solver.strategies.base import Composite
from solver.strategies.catalogue import all_strategies, description_of
from solver.strategies.one_board import BoardPolicy


def blueprint_for(adviser: PageAdviser) -> Blueprint:
    blueprint = Blueprint("solver", __name__)

    @blueprint.get("/")
    def page() -> str:
        blocks = {"modes": list(map(mode_json, all_modes())), "strategies": _strategies()}
        return document(("solver",), {name: json.dumps(each) for name, each in blocks.items()})

    @blueprint.post("/api/turns")
    def turns() -> Json:
        game, mode, text = texts_in(request.get_json(), "game", "mode", "text")
        return read_pasted(find_mode(game, mode), text)

    @blueprint.post("/api/advice")
    def advice() -> tuple[Json, int]:
        question = request.get_json()
        game, name, spec = texts_in(question, "game", "mode", "strategy")
        turns, words = question.get("turns"), question.get("words", [])
        if not isinstance(turns, list) or not isinstance(words, list):
            raise InputError("Send a list of turns.")
        mode, is_partial = find_mode(game, name), bool(question.get("partial"))
        answer = adviser.advise(mode, spec, list(map(str, turns)), is_partial=is_partial)
        answer["unknown"] = adviser.unknown_words(mode, map(str, words))
        return answer, 422 if "error" in answer else 200

    return blueprint


def _strategies() -> list[Json]:
    """Each strategy's pill. Chain has none: two pills that are on make a chain."""
    pills, modes = [], all_modes()
    for kind in all_strategies():
        role = "ranker"
        if issubclass(kind, BoardPolicy):
            role = "policy"
        elif issubclass(kind, Composite):
            if kind.takes_several:
                continue
            role = "wrapper"
        kinds = sorted({mode.kind for mode in modes if kind.plays(mode)})
        about = description_of(kind)
        pills.append({"name": kind.name(), "role": role, "kinds": kinds, "about": about})
    # A package's strategy is not imported until it is used, so it is offered for every game.
    offer = {"role": "ranker", "kinds": sorted({mode.kind for mode in modes})}
    installed = installed_sources().keys() - {kind.name() for kind in all_strategies()}
    return pills + [offer | {"name": name, "about": "Installed"} for name in sorted(installed)]
