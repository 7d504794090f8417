"""The `playdle` command. Each subcommand is the `command` of the module with its name."""

import atexit
import gc
import logging
import os
import signal
import sys
import traceback
from importlib import import_module
from io import TextIOWrapper

import click

from bot.errors import Status, status_of
from solver.errors import PlaydleError

# Summaries stand here so that `--help` imports no command.
COMMANDS = {
    "play": "Play the dailies in a browser.",
    "suggest": "Suggest the next word for a position.",
    "assist": "Get help, turn by turn, with a game you play elsewhere.",
    "game": "Play a game yourself in the terminal.",
    "serve": "Serve the solver, stats, leaderboard and review pages.",
    "strategies": "List the strategies.",
    "bench": "Measure a strategy over many games.",
    "sync": "Learn the sites' word lists and earlier Wordle answers.",
    "stats": "Show win rate, streaks and the guess distribution.",
    "leaderboard": "Rank the players of a week, month, year or any span.",
    "players": "List, rename, merge or forget players, or remove games.",
    "replay": "Give the bot a result for each past puzzle, with no browser.",
    "review": "Go through a game turn by turn.",
    "scrape": "Read a board without typing, and store it as yours.",
    "login": "Open a window in which you sign in or play.",
    "import": "Add a chat, share texts or an export to the history.",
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
        except (BrokenPipeError, click.ClickException, click.Abort, click.exceptions.Exit):
            raise  # Click deals with these.
        except KeyboardInterrupt:
            click.echo(err=True)
            ctx.exit(128 + signal.SIGINT)
        except (PlaydleError, OSError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(status_of(error))
        except Exception:  # Python would exit with 1, which means a lost puzzle.
            click.echo(f"{traceback.format_exc()}Error: playdle failed unexpectedly.", err=True)
            ctx.exit(Status.FAILED)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playdle")
def main() -> None:
    """Play Wordle, Quordle, Squardle and games like them, or get help with them."""
    # Libraries make many lasting objects, and searching them for garbage took a third of `suggest`.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads would only spin.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Share texts hold emoji, even in a Windows log.
    for package in ("bot", "solver"):
        logger = logging.getLogger(package)
        logger.setLevel(logging.INFO)
        logger.handlers = [logging.StreamHandler(sys.stderr)]
