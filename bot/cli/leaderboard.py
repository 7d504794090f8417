import json
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import click

from bot.cli.history_options import html_option, puzzle_options, write_page
from bot.cli.options import DATE, json_option
from bot.history.spans import Span, span_around, span_before
from bot.history.store import Selection
from solver.errors import InputError


@click.command("leaderboard")
@puzzle_options
@click.option("--week", is_flag=True, help="This week, from Monday.")
@click.option("--month", is_flag=True, help="This month.")
@click.option("--year", is_flag=True, help="This year.")
@click.option("--last", is_flag=True, help="The week, month or year before.")
@click.option("--date", "day", type=DATE, metavar="DATE", help="The one that holds this date.")
@json_option
@click.option("--chat", is_flag=True, help="Print a message short enough to post.")
@html_option
def command(
    selection: Selection,
    week: bool,
    month: bool,
    year: bool,
    last: bool,
    day: datetime | None,
    as_json: bool,
    chat: bool,
    html: Path | None,
) -> None:
    """Rank the people in the history, over all time or a span.

    A Wordle win scores 7 points less its guesses. A loss and a missed day both score 0, so
    skipping a hard day or hiding a loss never pays. Ties go to whoever played more.
    """
    from bot.history.leaderboard import load_leaderboards

    if week + month + year > 1:
        raise InputError("Choose one of --week, --month and --year.")
    span: Span | None = "week" if week else "month" if month else "year" if year else None
    if span and (selection.since or selection.until):
        raise InputError(f"--{span} takes the place of --from and --to.")
    if not span and (last or day):
        raise InputError("--last and --date need --week, --month or --year.")
    if as_json and chat:
        raise InputError("Choose one of --json and --chat.")
    if span:
        since, until = (span_before if last else span_around)(span, (day or datetime.now()).date())
        selection = replace(selection, since=since, until=until)
    if html:
        write_page(html, selection, opens_at="leaderboard")
        if not (as_json or chat):
            return
    boards = load_leaderboards(selection, date.today())
    if as_json:
        click.echo(json.dumps([board.as_json() for board in boards]))
    elif not boards:
        click.echo("No one's results match. `playdle import` reads them from a chat.", err=True)
    else:
        from rich.console import Console

        from bot.terminal.leaderboard_text import chat_message, describe_leaderboard

        if chat:
            click.echo("\n\n".join(map(chat_message, boards)))
        else:
            console = Console(highlight=False)
            console.print(*(describe_leaderboard(board, console.width) for board in boards))
