import json
import sys
from dataclasses import asdict, replace

import click

from bot.cli.history_options import PLAYER, PUZZLE, STORED_PLAYER, puzzle_options
from bot.cli.options import json_option
from bot.history.players import forget_games, list_players, merge_players, rename_player
from bot.history.store import Selection
from bot.records import Player
from solver.errors import InputError


@click.group("players", invoke_without_command=True)
@json_option
def command(as_json: bool) -> None:
    """List the players of the history, or rename, merge or forget them."""
    if click.get_current_context().invoked_subcommand:
        return
    players = list_players()
    if as_json:
        click.echo(json.dumps([asdict(each) for each in players]))
    elif players:
        from rich.console import Console

        from bot.terminal.stats_text import describe_players

        Console(highlight=False).print(describe_players(players))
    else:
        click.echo("No players yet. `playdle import` reads them from a chat.")


@command.command()
@click.argument("old", type=STORED_PLAYER)
@click.argument("new", type=PLAYER)
def rename(old: Player, new: Player) -> None:
    """Call a player by another name, in later imports too."""
    rename_player(old, new)
    click.echo(f"{old} is now {new}.")


@command.command()
@click.argument("name", type=STORED_PLAYER)
@click.argument("into", type=STORED_PLAYER)
@click.option("--force", is_flag=True, help="Where their results differ, keep those of INTO.")
def merge(name: Player, into: Player, force: bool) -> None:
    """Give NAME's games to INTO, in later imports too. INTO can be `me`."""
    dropped = merge_players(name, into, force=force)
    click.echo(f"{name} is now {into}." + f" Results dropped: {dropped:,}." * bool(dropped))


@command.command()
@click.argument("player", type=STORED_PLAYER, metavar="NAME")
@puzzle_options
@click.option("--puzzle", type=PUZZLE, metavar="N", help="Only the puzzle with this number.")
@click.option("--shares", is_flag=True, help="Only results that came from share texts.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask.")
def forget(selection: Selection, puzzle: int | None, shares: bool, yes: bool) -> None:
    """Remove a player's games for good: all of them, or those that match."""
    selection = replace(selection, puzzle=puzzle, has_words=False if shares else None)
    count = forget_games(selection, dry_run=True)
    if not count:
        raise InputError(f"No game of {selection.player} matches.")
    games = f"{count:,} game{'s' * (count != 1)} of {selection.player}"
    if not yes and not sys.stdin.isatty():
        raise InputError(f"This would remove {games} for good. Add --yes to do so.")
    if yes or click.confirm(f"Remove {games} for good?"):
        forget_games(selection)
        click.echo(f"Removed {games}.")
