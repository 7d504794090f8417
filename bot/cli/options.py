"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from solver.modes import DEFAULT_GAMES

Command = TypeVar("Command", bound=Callable[..., Any])

GAME = click.Choice(DEFAULT_GAMES, case_sensitive=False)
FILE = click.Path(dir_okay=False, path_type=Path)
DATE = click.DateTime(["%Y-%m-%d"])

game_argument = click.argument("game", type=GAME, metavar="GAME")
mode_option = click.option(
    "--mode", "mode_name", default="daily", metavar="MODE", help="The game's mode. Default: daily."
)
strategy_option = click.option(
    "--strategy", "spec", default="best", metavar="SPEC", help="See `playdle strategies`."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def word_list_options(command: Command) -> Command:
    """The three options that `bot.words.word_files.chosen_lists` takes."""
    options = (
        click.option("--answers", type=FILE, help="A file of likely answers."),
        click.option("--guesses", type=FILE, help="A file of accepted words."),
        click.option("--closed", is_flag=True, help="Only the answers, all equally likely."),
    )
    for option in reversed(options):
        command = option(command)
    return command
