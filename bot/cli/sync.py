from pathlib import Path

import click

from bot.cli import options
from bot.cli.browser_options import headed_option, selectors_option
from solver.modes import DEFAULT_GAMES, find_mode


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

    A live `play` does both by itself. The first run takes under a minute; if it is stopped, the
    next goes on from there. With --from, no site is contacted.
    """
    from bot.tasks import sync

    if table:
        if only == "lists" or not all(find_mode(game).dated_answers for game in games):
            raise click.UsageError("--from imports Wordle answers, and nothing else.")
        sync.import_table(table)
        return

    from bot.selectors import chosen_selectors

    known = chosen_selectors(selectors)
    raise SystemExit(sync.sync_sites(games or DEFAULT_GAMES, known, only=only, headed=headed))
