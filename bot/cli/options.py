"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from solver.modes import DEFAULT_GAMES, game_names

Command = TypeVar("Command", bound=Callable[..., Any])


class _GameName(click.ParamType):  # type: ignore[type-arg]  # generic only in newer Click
    """Any game's name. The settings are read only for a name that is not built in."""

    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        names = DEFAULT_GAMES if value.lower() in DEFAULT_GAMES else game_names()
        return click.Choice(names, case_sensitive=False).convert(value, param, ctx)

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return f"Choose from {', '.join(game_names())}."

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(name) for name in game_names() if name.startswith(incomplete)]


GAME = _GameName()
FILE = click.Path(dir_okay=False, path_type=Path)
DATE = click.DateTime(["%Y-%m-%d"])
STRATEGY_HELP = "A name from `playdle strategies`, or FILE.py:NAME."

game_argument = click.argument("game", type=GAME, metavar="GAME")
mode_option = click.option(
    "--mode", "mode_name", default="daily", metavar="MODE", help="The game's mode. Default: daily."
)
strategy_option = click.option(
    "--strategy", "spec", default="best", metavar="SPEC", help=STRATEGY_HELP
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
