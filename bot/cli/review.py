import json
from dataclasses import asdict, replace
from datetime import datetime

import click

from bot.cli.history_options import PUZZLE, selection_options
from bot.cli.options import DATE, json_option
from bot.history.entry import place_in_calendar
from bot.history.store import Selection
from bot.records import GameRecord
from solver.errors import InputError
from solver.modes import find_mode


@click.command("review")
@selection_options
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--puzzle", type=PUZZLE, metavar="N", help="The puzzle's number.")
@click.option("--date", "day", type=DATE, metavar="DATE", help="The puzzle's date.")
@click.option("--answer", metavar="WORD,...", help="The answers. Squardle: rows, columns.")
@click.option("--trend", is_flag=True, help="Each player's skill and luck, month by month.")
@json_option
def command(
    selection: Selection,
    words: tuple[str, ...],
    puzzle: int | None,
    day: datetime | None,
    answer: str | None,
    trend: bool,
    as_json: bool,
) -> None:
    """Go through a game turn by turn: the WORDs played, or else the newest stored one that matches.

    A stored puzzle that is still being played is shown only if you name its GAME.
    """
    selection = replace(selection, puzzle=puzzle, on=day and day.date())
    if day and puzzle is not None:
        raise InputError("Choose one of --date and --puzzle.")
    if answer and not words:
        raise InputError("--answer goes with the words played: playdle review GAME WORD...")
    if trend and words:
        raise InputError("--trend is for stored games, and takes no words.")
    if trend:
        _show_trends(selection, as_json)
    elif words:
        _show(_typed_game(selection, words, answer or ""), as_json)
    else:
        from bot.history.review import pick_game

        _show(pick_game(selection), as_json)


def _typed_game(selection: Selection, words: tuple[str, ...], answers: str) -> GameRecord:
    from bot.history.from_words import game_from_words
    from solver.notation.fields import fields_of

    if selection.since or selection.until:
        raise InputError("--from and --to choose a stored game. With words, give --date.")
    assert selection.game  # it comes before the words
    mode, day = find_mode(selection.game, selection.mode or "daily"), selection.on
    if selection.puzzle is not None:
        day = place_in_calendar(mode, selection.puzzle, None)[1]
    record = game_from_words(mode, fields_of(" ".join(words)), fields_of(answers), day)
    return replace(record, player=selection.player or record.player)


def _show(record: GameRecord, as_json: bool) -> None:
    from rich.console import Console

    from bot.history.review import lexicon_for, rating_of, review_game
    from bot.terminal.review_text import describe_review

    turns, mode = review_game(record.position, lexicon_for(record)), record.position.mode
    if not as_json:
        Console(highlight=False).print(describe_review(record, turns))
        return
    skill, luck = rating_of(turns)
    review = {
        "game": mode.game,
        "mode": mode.name,
        "player": record.player,
        "puzzle": record.puzzle,
        "date": record.day and record.day.isoformat(),
        "outcome": record.position.outcome,
        "answers": record.answers,
        "skill": skill,
        "luck": luck,
        "turns": [asdict(turn) for turn in turns],
    }
    click.echo(json.dumps(review))


def _show_trends(selection: Selection, as_json: bool) -> None:
    from rich.console import Console

    from bot.history.trend import Trends
    from bot.support.progress import progress
    from bot.terminal.review_text import describe_trend

    trends = Trends(selection)
    if trends.unrated:
        with progress("Reviewing", len(trends.unrated)) as advance:
            trends.rate(advance)
    if as_json:
        click.echo(json.dumps([trend.as_json() for trend in trends.rated()]))
    elif rated := trends.rated():
        Console(highlight=False).print(*map(describe_trend, rated))
    else:
        click.echo("No game with words matches. A share text has none; `playdle scrape` gets them.")
