import json
from datetime import date
from typing import Any

import click

from bot.cli import options
from bot.cli.advice_options import date_option, top_option


@click.command("suggest")
@options.game_argument
@click.argument("turns", nargs=-1, metavar="[TURN]...")
@options.mode_option
@options.strategy_option
@options.word_list_options
@date_option
@top_option
@options.json_option
def command(
    game: str,
    turns: tuple[str, ...],
    mode_name: str,
    spec: str,
    day: date | None,
    top: int,
    as_json: bool,
    **words: Any,
) -> None:
    """Suggest the next word for a position.

    \b
    Give each turn played so far, with 0 for grey, 1 for yellow and 2 for green:
      playdle suggest wordle crane:00120
      playdle suggest quordle crane:00120,22222,01000,00000 moist:01000,-,00011,20000
      playdle suggest squardle "crane w,y1,w,r1,r1 w,r1,y1,w,o11"
    """
    from bot.words.adviser import WordChoice
    from bot.words.own_strategies import load_strategy
    from solver.advice import Advice
    from solver.modes import find_mode
    from solver.notation import parse_position, regroup

    mode = find_mode(game, mode_name)
    strategy = load_strategy(spec, mode)
    position = parse_position(mode, regroup(mode, turns))
    choice = WordChoice(**words)
    advice = Advice(position, choice.lexicon(mode, day), strategy, top)
    notice = None if position.outcome else choice.notice(mode, day)
    if as_json:
        counts = [len(answer.words) for answer in advice.hidden]
        fields = {"suggestions": advice.words, "candidates": counts, "outcome": position.outcome}
        candidate = advice.best_candidate
        extras = {"best_candidate": candidate and candidate.word, "notice": notice}
        click.echo(json.dumps(fields | {key: value for key, value in extras.items() if value}))
        return

    from rich.console import Console

    from bot.terminal.advice import show_advice

    show_advice(Console(), advice)
    if notice:
        click.echo(notice, err=True)
