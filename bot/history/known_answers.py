"""The answers of past puzzles, from stored boards and from the synced table."""

from datetime import date

from bot.history.entry import read_turns
from bot.history.rows import same_puzzles
from bot.history.store import Selection, load_rows
from bot.records import REPLAY
from bot.words.past_answers import load_answers
from solver.benchmark import Game
from solver.modes import Mode


def known_puzzles(mode: Mode) -> dict[date, Game]:
    """By first day. A board that someone played outranks the table, which may be a forecast."""
    table = load_answers() if mode.dated_answers else {}
    puzzles = {day: Game((word,), day=day) for day, word in table.items()}
    names = same_puzzles(mode.game, mode.name)
    columns = ("mode", "player", "date", "answers", "turns")
    for name, player, text, answers, turns in load_rows(
        columns, Selection(mode.game, has_words=True)
    ):
        if (
            name in names
            and player != REPLAY
            and text
            and len((answers or "").split()) == mode.words
        ):
            day = date.fromisoformat(text)
            given = read_turns(mode, turns).guesses[: mode.prefilled] if mode.prefilled else ()
            puzzles[day] = Game(tuple(answers.split()), given, day)
    return puzzles
