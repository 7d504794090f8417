import json
from datetime import date
from pathlib import Path

import click

from bot.cli.history_options import html_option, no_spoilers_option, selection_options, write_page
from bot.cli.options import json_option
from bot.history.store import EVERYTHING, Selection
from solver.errors import InputError


@click.command("stats")
@selection_options
@no_spoilers_option
@json_option
@html_option
@click.option("--spoilers", is_flag=True, help="Put the words of current puzzles in that page.")
def command(selection: Selection, as_json: bool, html: Path | None, spoilers: bool) -> None:
    """Show win rate, streaks and the guess distribution, for each mode and player."""
    from bot.history.stats import load_stats

    if spoilers and (selection.over_by or not html):
        raise InputError("--spoilers needs --html, and does not go with --no-spoilers.")
    if html:
        write_page(html, selection, spoilers=spoilers)
        if not as_json:
            return
    groups = load_stats(selection, date.today())
    if as_json:
        click.echo(json.dumps([stats.as_json() for stats in groups]))
    elif groups:
        from rich.console import Console

        from bot.terminal.stats_text import describe_stats

        Console().print(*map(describe_stats, groups), sep="\n", end="")
    elif selection == EVERYTHING:
        click.echo("No games yet. They come from `playdle play`, `scrape` and `import`.")
    else:
        click.echo("No game in the history matches.")
