"""Store a live game under the puzzle that its page showed, which may not be the one wanted."""

from dataclasses import replace
from datetime import date

from bot.catalog import site_entry
from bot.catalog.shapes import remember_shape
from bot.history.entry import spell_turns
from bot.history.store import Selection, load_entries, save_game
from bot.records import GameRecord
from bot.words.past_answers import remember_answer
from solver.errors import PlaydleError


def is_left_over(record: GameRecord, day: date) -> bool:
    """Whether a board that was found finished is just the game last stored before `day`."""
    mode = record.position.mode
    if not mode.calendar or record.archive or record.puzzle != mode.puzzle_on(day):
        return False
    earlier = Selection(mode.game, mode.name, record.player, over_by=day)
    last = next(load_entries(earlier, newest_first=True), None)
    return last is not None and last.turns == spell_turns(record.position)


def placed(record: GameRecord, day: date) -> GameRecord:
    """Where the site's numbering is not known, a number on its page says nothing of the day."""
    calendar = record.position.mode.calendar
    if calendar and (not calendar.numbered or record.puzzle is None):
        puzzle = calendar.number_on(day)
        return replace(record, puzzle=puzzle, day=calendar.day_of(puzzle))
    return record


def keep(record: GameRecord, *, store: bool) -> None:
    mode = record.position.mode
    if site_entry(mode):
        remember_shape(mode)
    if mode.dated_answers and record.day and record.answers:
        remember_answer(record.day, record.answers[0])
    try:
        if store:
            save_game(record)
    except (PlaydleError, OSError) as error:
        raise PlaydleError(f"It could not be stored. {error}") from error
