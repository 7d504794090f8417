"""A Wordle game as the site saves it for a signed-in player: words, with no colours."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any

from bot.history.entry import Entry, place_in_calendar
from bot.history.found import Found
from bot.history.possible import check_possible
from bot.records import ME, GameRecord
from solver.boards import BoardsPosition, Outcome
from solver.errors import InputError
from solver.modes import find_mode
from solver.words import is_word

_GAME_KEY = "wordleV2"
_OUTCOMES: dict[str, Outcome] = {"WIN": "won", "FAIL": "lost"}


def read_saved_games(states: Iterable[Any], answers: Mapping[date, str]) -> Iterator[Found]:
    """A lost game gets its colours from `answers`, and without its day's is only a result."""
    today = date.today()
    for number, state in enumerate(states, start=1):
        try:
            entry = _entry(state, answers)
            check_possible(entry, today)
            yield Found(number, entry)
        except InputError as error:
            yield Found(number, problem=str(error))


def _entry(state: Any, answers: Mapping[date, str]) -> Entry:
    day, game = _day_and_game(state)
    outcome = _OUTCOMES.get(str(game.get("status")))
    if not outcome:
        raise InputError(f"The game of {day} is not finished.")
    mode = find_mode("wordle", "hard" if game.get("hardMode") else "daily")
    archive, words = bool(game.get("isPlayingArchive")), _words(game)
    answer = words[-1] if words and outcome == "won" else answers.get(day)
    if answer:
        position = BoardsPosition.scored(mode, words, [answer])
        if position.outcome == outcome and len(position.replies[0]) == len(words):
            return Entry.of(GameRecord(position, None, day, (answer,), ME, archive=archive))
    count = len(words) or (game.get("currentRowIndex") if outcome == "won" else mode.budget)
    if not isinstance(count, int):
        raise InputError(f"The game of {day} no longer has its guesses.")
    return Entry(mode, ME, *place_in_calendar(mode, None, day), outcome, count, archive=archive)


def _day_and_game(state: Any) -> tuple[date, dict[str, Any]]:
    match state:
        case {"print_date": str(printed), "game_data": dict(game)}:
            if state.get("game", _GAME_KEY) == _GAME_KEY:
                try:
                    return date.fromisoformat(printed), game
                except ValueError:
                    raise InputError("Its print_date is not a date.") from None
    raise InputError("It is not a saved game of Wordle.")


def _words(game: dict[str, Any]) -> list[str]:
    rows = game.get("boardState") or []
    words = [str(row).lower() for row in rows if row] if isinstance(rows, list) else [""]
    if not all(map(is_word, words)):
        raise InputError("Its board holds something other than words of five letters.")
    return words
