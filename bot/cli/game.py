from typing import Any

import click

from bot.cli import options
from bot.errors import Status
from solver.modes import find_mode


@click.command("game")
@options.game_argument
@options.mode_option
@click.option("--secret", "given", metavar="WORD,...", help="The answers. Squardle: rows, columns.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same puzzle.")
@options.strategy_option
@options.word_list_options
def command(
    game: str, mode_name: str, given: str | None, seed: int | None, spec: str, **words: Any
) -> None:
    """Play a game yourself in the terminal. Type `hint` for the strategy's word."""
    from random import Random

    from rich.console import Console

    from bot.terminal.game import TerminalGame
    from bot.words.knowledge import chosen_lists, load_lexicon
    from bot.words.own_strategies import load_strategy
    from solver.draws import checked_answers, draw_answers, draw_prefilled
    from solver.notation.fields import fields_of

    mode = find_mode(game, mode_name)
    strategy = load_strategy(spec, mode)
    lists, random = chosen_lists(mode, **words), Random(seed)
    if given is None:
        answers = draw_answers(mode, lists, random)
    else:
        answers = checked_answers(mode, fields_of(given), lists)
    prefilled = draw_prefilled(mode, lists, answers, random)
    terminal = TerminalGame(load_lexicon(mode, lists), strategy, answers, Console())
    if terminal.run(prefilled) == "lost":
        raise SystemExit(Status.LOST)
