from datetime import datetime
from pathlib import Path
from typing import Any

import click

from bot.cli.browser_options import connect_option, headed_option, selectors_option
from bot.cli.options import DATE, GAME, STRATEGY_HELP, json_option, mode_option


@click.command()
@click.argument("games", type=GAME, nargs=-1, metavar="[GAME]...")
@mode_option
@click.option("--all", "every_mode", is_flag=True, help="Every daily mode, and weeklies when due.")
@click.option("--date", "day", type=DATE, metavar="YYYY-MM-DD", help="A Wordle from the archive.")
@click.option("--board", metavar="ID", help="A Squardle freeplay board.")
@click.option("--strategy", "spec", metavar="SPEC", help=STRATEGY_HELP)
@headed_option
@json_option
@click.option("--practice", is_flag=True, help="Play the built-in practice sites.")
@click.option("--secret", metavar="WORD,...", help="The practice game's answers.")
@click.option("--seed", type=int, metavar="N", help="Draw the practice games from this seed.")
@click.option(
    "--pace", type=click.FloatRange(0, 10), metavar="X", help="Scale the practice sites' delays."
)
@click.option("--url", metavar="URL", help="Play the page at this address. It needs no GAME.")
@selectors_option
@click.option("--as-me", is_flag=True, help="Play your own game, in the state that `login` saved.")
@connect_option
@click.option("--scheduled", is_flag=True, help="Keep guesses and answers out of the output.")
@click.option(
    "--notify/--no-notify", default=None, help="Send notifications. Default: for live games."
)
def command(
    day: datetime | None,
    spec: str | None,
    selectors: Path | None,
    headed: bool,
    connect: str | None,
    as_json: bool,
    scheduled: bool,
    notify: bool | None,
    **choice: Any,
) -> None:
    """Play the dailies in a browser: each GAME, or those of the `games` setting.

    A GAME is wordle, quordle, squardle, octordle or one of your `sites`. With none, the first three
    are played by default.

    Exit status: 0 done, 1 a puzzle was lost, 2 wrong usage or settings, 3 the bot failed,
    4 blocked. Of several games, the highest.
    """
    from bot.run.options import RunOptions
    from bot.run.plan import Request
    from bot.run.runner import run
    from bot.tasks.stats_page import write_stats_page

    request = Request(day=day.date() if day else None, **choice)
    options = RunOptions(spec, selectors, headed, connect, as_json, scheduled, notify)
    raise SystemExit(run(request, options, write_stats_page))
