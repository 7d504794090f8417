from pathlib import Path

import click

from bot.cli import options
from bot.cli.browser_options import headed_option, selectors_option
from solver.modes import DEFAULT_GAMES


@click.command("sync")
@click.argument("games", nargs=-1, type=options.GAME, metavar="[GAME]...")
@click.option("--from", "table", type=options.FILE, help="Import a table of dates and answers.")
@click.option("--only", type=click.Choice(["lists", "answers"]), help="Do one half of the job.")
@selectors_option
@headed_option
def command(
    games: tuple[str, ...],
    table: Path | None,
    only: str | None,
    selectors: Path | None,
    headed: bool,
) -> None:
    """Learn the sites' word lists and earlier Wordle answers, without playing.

    The first run takes about 20 minutes, at two requests a second. Stop it at any time: the next
    run goes on from there. With --from, no site is contacted.
    """
    from bot.tasks import sync

    if table:
        if only == "lists" or set(games) - {"wordle"}:
            raise click.UsageError("--from imports Wordle answers, and nothing else.")
        sync.import_table(table)
        return

    from bot.selectors import chosen_selectors

    known = chosen_selectors(selectors)
    raise SystemExit(sync.sync_sites(games or DEFAULT_GAMES, known, only=only, headed=headed))
