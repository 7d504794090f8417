import json
import logging
from datetime import date
from pathlib import Path

import click

from bot.cli.history_options import no_spoilers_option, selection_options
from bot.cli.options import FILE, json_option
from bot.history.store import EVERYTHING, Selection

log = logging.getLogger(__name__)


@click.command("stats")
@selection_options
@no_spoilers_option
@json_option
@click.option("--html", type=FILE, help="Write the stats page as one file.")
def command(selection: Selection, as_json: bool, html: Path | None) -> None:
    """Show win rate, streaks and the guess distribution, for each mode and player."""
    from bot.history.stats import load_stats

    if html:
        from bot.history.output import write_output
        from bot.web.stats_html import stats_html

        write_output(html, stats_html(selection, date.today()))
        log.info("Wrote %s.", html)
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
