"""The review page, and its questions: how good was this game, and how has each player fared?"""

import json
from collections import defaultdict
from dataclasses import asdict

from flask import Blueprint, request

from bot.history.entry import spell_turns, title_of
from bot.history.from_words import game_from_words
from bot.history.review import lexicon_for, rating_of, review_game
from bot.history.rows import COLUMNS, SHAPE, entry_of, stored_mode
from bot.history.store import Selection, load_rows
from bot.history.trend import Trends
from bot.records import REPLAY, GameRecord
from bot.support.clock import is_current
from bot.web.document import document
from bot.web.page_adviser import solver_lock
from bot.web.page_data import Json, date_in, mode_json, texts_in
from bot.web.pasted_turns import share_in
from bot.web.player_names import PlayerNames
from solver.errors import InputError
from solver.modes import all_modes, find_mode
from solver.notation.fields import fields_of

_LISTED_FOR_EACH_MODE = 60
blueprint = Blueprint("review", __name__)


@blueprint.get("/review")
def page() -> str:
    modes = {(mode.game, mode.name): mode for mode in all_modes()}
    stored: dict[tuple[str, str], list[Json]] = defaultdict(list)
    names = PlayerNames(masks_phones=False)
    columns = ("game", "mode", "id", "player", "date", "outcome = 'won'", "guess_count", *SHAPE)
    rows = load_rows(columns, Selection(has_words=True), newest_first=True)
    for game, name, row_id, player, day, won, count, *shape in rows:
        if player != REPLAY and len(stored[game, name]) < _LISTED_FOR_EACH_MODE:
            mode = modes.setdefault((game, name), stored_mode(game, name, *shape))
            result = {"id": str(row_id), "date": day, "won": won, "count": count}
            result["isCurrent"] = is_current(mode, date_in(day))
            stored[game, name].append(result | names.as_json(player))
    listed = [mode_json(mode) | {"stored": stored[key]} for key, mode in modes.items()]
    return document(("review",), {"modes": json.dumps(listed)})


@blueprint.post("/api/review/words")
def review_words() -> Json:
    fields = texts_in(request.get_json(), "game", "mode", "words", "answers", "date")
    game, mode, words, answers, day = fields
    if share_in(words):
        raise InputError("A share text has no words. Type the words that you played.")
    record = game_from_words(
        find_mode(game, mode), fields_of(words), fields_of(answers), date_in(day)
    )
    return _review(record)


@blueprint.post("/api/review/stored")
def review_stored() -> Json:
    game, mode, wanted = texts_in(request.get_json(), "game", "mode", "stored")
    rows = load_rows(("id", *COLUMNS), Selection(game, mode, has_words=True))
    entries = [entry_of(row) for row_id, *row in rows if str(row_id) == wanted]
    if not entries or not (record := entries[0].as_record()):
        raise InputError("The history no longer has that game.")
    return _review(record) | PlayerNames(masks_phones=False).as_json(record.player)


@blueprint.post("/api/review/trends")
def trends() -> Json:
    (game,) = texts_in(request.get_json(), "game")
    found, names = Trends(Selection(game)), PlayerNames(masks_phones=False)
    rated = [trend.as_json() | names.as_json(trend.player) for trend in found.rated()]
    return {"trends": rated, "unrated": len(found.unrated)}


def _review(record: GameRecord) -> Json:
    position = record.position
    with solver_lock:
        turns = review_game(position, lexicon_for(record))
    skill, luck = rating_of(turns)
    return {
        "mode": mode_json(position.mode),
        "title": title_of(position.mode, record.puzzle),
        "date": record.day and record.day.isoformat(),
        "won": position.outcome == "won",
        "count": len(turns),
        "turns": spell_turns(position),
        "answers": record.answers,
        "skill": skill,
        "luck": luck,
        "verdicts": list(map(asdict, turns)),
    }
