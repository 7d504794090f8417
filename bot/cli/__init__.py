"""The `playdle` command. Each subcommand is the `command` of the module with its name."""

import logging
import sys
from importlib import import_module
from io import TextIOWrapper

import click

from bot.errors import status_of
from solver.errors import PlaydleError

# Summaries stand here so that `--help` imports no command.
COMMANDS = {
    "play": "Play the dailies in a browser.",
    "suggest": "Suggest the next word for a position.",
    "assist": "Get help, turn by turn, with a game you play elsewhere.",
    "game": "Play a game yourself in the terminal.",
    "serve": "Serve the solver page and the stats page on this computer.",
    "strategies": "List the strategies.",
    "bench": "Measure a strategy over many games.",
    "sync": "Learn the sites' word lists and earlier Wordle answers.",
    "stats": "Show win rate, streaks and the guess distribution.",
    "leaderboard": "Rank the players in the history.",
    "players": "List, rename, merge or forget the players in the history.",
    "replay": "Work out the bot's results for past days, with no browser.",
    "review": "Go through a stored game turn by turn.",
    "scrape": "Read a board without typing, and store it as yours.",
    "login": "Open a window in which you sign in or play.",
    "import": "Add share texts or an export to the history.",
    "export": "Write the history as CSV or JSON Lines.",
    "schedule": "Play every day, unattended.",
    "doctor": "Check the set-up and the selectors.",
    "record": "Save a page as a test fixture.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"bot.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except (PlaydleError, OSError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(status_of(error))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playdle")
def main() -> None:
    """Play Wordle, Quordle and Squardle, or get help with them."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Share texts hold emoji, even in a Windows log.
    for package in ("bot", "solver"):
        logger = logging.getLogger(package)
        logger.setLevel(logging.INFO)
        logger.handlers = [logging.StreamHandler(sys.stderr)]
