"""The command-line options that choose games from the history."""

from collections.abc import Callable
from datetime import date, datetime
from functools import wraps
from typing import Any

import click

from bot.cli.options import DATE, GAME
from bot.history.names import parse_player
from bot.history.store import Selection
from bot.records import Player
from solver.errors import InputError
from solver.modes import MODES, find_mode

PLAYER = click.types.FuncParamType(parse_player)
_MODE = click.Choice(list(dict.fromkeys(mode.name for mode in MODES)), case_sensitive=False)

no_spoilers_option = click.option(
    "--no-spoilers", is_flag=True, help="Leave out today's and this week's puzzles."
)


def selection_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds GAME and the filters, and passes them to the command as `selection`."""

    @click.argument("game", type=GAME, required=False, metavar="[GAME]")
    @click.option("--mode", type=_MODE, metavar="MODE", help="Only this mode.")
    @click.option("--player", type=PLAYER, help="Only the bot's games, or only yours.")
    @click.option("--from", "since", type=DATE, metavar="DATE", help="The first date, YYYY-MM-DD.")
    @click.option("--to", "until", type=DATE, metavar="DATE", help="The last date.")
    @wraps(command)
    def with_selection(
        game: str | None,
        mode: str | None,
        player: Player | None,
        since: datetime | None,
        until: datetime | None,
        no_spoilers: bool = False,
        **others: Any,
    ) -> None:
        if game and mode:
            find_mode(game, mode)
        first, last = (moment.date() if moment else None for moment in (since, until))
        if first and last and first > last:
            raise InputError(f"--from {first} is after --to {last}.")
        over_by = date.today() if no_spoilers else None
        selection = Selection(game, mode, player, since=first, until=last, over_by=over_by)
        command(selection=selection, **others)

    return with_selection
