from datetime import date
from typing import Any

import click

from bot.cli import options
from bot.cli.advice_options import date_option, top_option
from bot.errors import Status
from solver.modes import find_mode


@click.command("assist")
@options.game_argument
@options.mode_option
@options.strategy_option
@options.word_list_options
@date_option
@top_option
def command(game: str, mode_name: str, spec: str, day: date | None, top: int, **words: Any) -> None:
    """Get help, turn by turn, with a game you play elsewhere.

    It suggests a word, and you type the colours that the game gave it.
    """
    from rich.console import Console

    from bot.terminal.assistant import Assistant
    from bot.words.adviser import WordChoice
    from bot.words.own_strategies import load_strategy

    mode = find_mode(game, mode_name)
    strategy = load_strategy(spec, mode)
    choice = WordChoice(**words)
    lexicon = choice.lexicon(mode, day)
    if notice := choice.notice(mode, day):
        click.echo(notice, err=True)
    if Assistant(lexicon, strategy, top, Console()).run() == "lost":
        raise SystemExit(Status.LOST)
