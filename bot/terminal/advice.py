"""Draw the top words and the candidates left."""

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from bot.terminal.tiles import render_position
from solver.advice import Advice, HiddenWord
from solver.position import Position
from solver.squardle.rules import SquardlePosition

_CANDIDATES_SHOWN = 8


def show_advice(console: Console, advice: Advice) -> None:
    position = advice.position
    if position.guesses:
        console.print(Group(render_position(position), Text()))
    if position.outcome:
        console.print(Text(describe(position), "bold"))
    else:
        heading = Text(f"\n{describe(position)}")
        console.print(Group(_candidates(advice), heading, _top_words(advice)))


def describe(position: Position) -> str:
    """Where the game stands, in a line."""
    played = len(position.guesses)
    if position.outcome:
        return f"{position.outcome.title()} in {played} {'guess' if played == 1 else 'guesses'}."
    line = f"Guess {played + 1} of {played + position.guesses_left}"
    if isinstance(position, SquardlePosition):
        line += f", in row and column {position.cursor + 1}"
    return line


def percent(chance: float) -> str:
    """Never rounded to impossible or to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 - 1e-12 else f"{chance:.1%}"


def _top_words(advice: Advice) -> Table:
    table = Table("Word", box=None, pad_edge=False, header_style="dim")
    table.add_column("Expected guesses", justify="right")
    table.add_column("Chance", justify="right")
    for place, each in enumerate(advice.suggestions):
        cells = each.word.upper(), f"{each.expected_guesses:.2f}", percent(each.chance)
        table.add_row(*cells, style=None if place else "bold")
    return table


def _candidates(advice: Advice) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    for hidden in advice.hidden:
        table.add_row(hidden.label, _count(hidden), _sample(hidden))
    return table


def _count(hidden: HiddenWord) -> str:
    if hidden.solved:
        return "solved"
    return f"{len(hidden.words):,} candidate{'s' * (len(hidden.words) != 1)}"


def _sample(hidden: HiddenWord) -> str:
    more = " ..." if len(hidden.words) > _CANDIDATES_SHOWN else ""
    return " ".join(hidden.words[:_CANDIDATES_SHOWN]).upper() + more
