import json
from dataclasses import asdict, replace
from datetime import date, datetime

import click

from bot.cli.history_options import selection_options
from bot.cli.options import DATE, json_option
from bot.history.store import Selection


@click.command("review")
@selection_options
@click.option("--puzzle", type=click.IntRange(0, 10**9), metavar="N", help="The puzzle's number.")
@click.option("--date", "day", type=DATE, metavar="DATE", help="The puzzle's date.")
@json_option
def command(selection: Selection, puzzle: int | None, day: datetime | None, as_json: bool) -> None:
    """Go through a stored game turn by turn: the newest one that matches.

    Today's puzzle is shown only if you name its GAME.
    """
    from rich.console import Console

    from bot.history.review import lexicon_for, pick_game, review_game
    from bot.terminal.review_text import describe_review

    entry = pick_game(replace(selection, puzzle=puzzle, on=day and day.date()), date.today())
    record = entry.as_record()
    assert record  # a picked game has its words
    turns = review_game(record.position, lexicon_for(record))
    if not as_json:
        Console(highlight=False).print(describe_review(entry, record.position, turns))
        return
    review = {
        "game": entry.mode.game,
        "mode": entry.mode.name,
        "player": entry.player,
        "puzzle": entry.puzzle,
        "date": entry.day and entry.day.isoformat(),
        "outcome": entry.outcome,
        "answers": record.answers,
        "turns": [asdict(turn) for turn in turns],
    }
    click.echo(json.dumps(review))
