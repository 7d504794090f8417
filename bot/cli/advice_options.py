"""Options that `suggest`, `assist` and `serve` share."""

import click

from bot.cli.options import DATE

date_option = click.option(
    "--date",
    "day",
    type=DATE,
    callback=lambda context, parameter, moment: moment and moment.date(),
    metavar="DATE",
    help="The Wordle's date, which says what answers came before it. Default: today.",
)
top_option = click.option(
    "--top", type=click.IntRange(1, 100), default=5, metavar="N", help="Words to show. Default: 5."
)
