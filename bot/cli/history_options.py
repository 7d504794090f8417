"""The command-line options that choose games from the history."""

from collections.abc import Callable
from datetime import date, datetime
from functools import wraps
from pathlib import Path
from typing import Any

import click

from bot.cli.options import DATE, FILE
from bot.history.names import parse_player
from bot.history.output import write_output
from bot.history.players import find_player
from bot.history.store import Selection, stored_modes
from bot.support.clock import earliest_today
from solver.errors import InputError
from solver.modes import MODES, all_modes

PLAYER = click.types.FuncParamType(parse_player)
STORED_PLAYER = click.types.FuncParamType(find_player)
PUZZLE = click.IntRange(0, 10**9)

no_spoilers_option = click.option(
    "--no-spoilers", is_flag=True, help="Leave out puzzles that are still being played anywhere."
)
html_option = click.option("--html", type=FILE, help="Write a page to publish, as one file.")


def selection_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds GAME and the filters, and passes them to the command as `selection`."""
    return click.option(
        "--player", type=STORED_PLAYER, metavar="NAME", help="Only this player: me, bot or a name."
    )(puzzle_options(command))


def puzzle_options(command: Callable[..., None]) -> Callable[..., None]:
    """Like `selection_options`, without `--player`."""

    @click.argument("game", type=str.lower, required=False, metavar="[GAME]")
    @click.option("--mode", type=str.lower, metavar="MODE", help="Only this mode.")
    @click.option("--from", "since", type=DATE, metavar="DATE", help="The first date, YYYY-MM-DD.")
    @click.option("--to", "until", type=DATE, metavar="DATE", help="The last date.")
    @wraps(command)
    def with_selection(
        game: str | None,
        mode: str | None,
        since: datetime | None,
        until: datetime | None,
        player: str | None = None,
        no_spoilers: bool = False,
        **others: Any,
    ) -> None:
        _check_names(game, mode)
        first, last = (moment.date() if moment else None for moment in (since, until))
        if first and last and first > last:
            raise InputError(f"--from {first} is after --to {last}.")
        over_by = earliest_today() if no_spoilers else None
        selection = Selection(game, mode, player, since=first, until=last, over_by=over_by)
        command(selection=selection, **others)

    return with_selection


def _check_names(game: str | None, name: str | None) -> None:
    """A game that has left the settings is still in the history."""
    if any(game in (None, mode.game) and name in (None, mode.name) for mode in MODES):
        return
    known = [*((mode.game, mode.name) for mode in all_modes()), *stored_modes()]
    names = dict.fromkeys(mode for owner, mode in known if game in (None, owner))
    if not names:
        raise InputError(f"Unknown game {game!r}. The games are {', '.join(dict(known))}.")
    if name and name not in names:
        owner = game.title() if game else "playdle"
        raise InputError(f"{owner} has no mode {name!r}. Its modes are {', '.join(names)}.")


def write_page(path: Path, selection: Selection, **choices: Any) -> None:
    from bot.web.stats_html import stats_html

    write_output(path, stats_html(selection, date.today(), **choices))
    click.echo(f"Wrote {path}.", err=True)
