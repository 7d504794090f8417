"""Draw the top words and the candidates left."""

from dataclasses import replace

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from bot.terminal.tiles import boards_in_play, is_abridged, render_position
from solver.advice import Advice, HiddenWord, Suggestion
from solver.boards import BoardsPosition
from solver.position import Position
from solver.squardle.rules import SquardlePosition
from solver.words import OFFENSIVE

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
        table.add_row(*_cells(each), style=None if place else "bold")
    if (candidate := advice.best_candidate) and candidate.word not in advice.words:
        table.add_row(*_cells(candidate), Text("the best that could be an answer", "dim"))
    return table


def _cells(suggestion: Suggestion) -> tuple[str, str, str]:
    expected = f"{suggestion.expected_guesses:.2f}"
    return suggestion.word.upper(), expected, percent(suggestion.chance)


def _candidates(advice: Advice) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    answers, position = advice.hidden, advice.position
    if isinstance(position, BoardsPosition) and is_abridged(position.mode):
        answers = [answers[board] for board in boards_in_play(position)]
    if not position.guesses and isinstance(position, BoardsPosition) and len(answers) > 1:
        answers = [replace(answers[0], label="Answers")]
    for answer in answers:
        table.add_row(answer.label, _count(answer), _sample(answer, advice.words))
    return table


def _count(answer: HiddenWord) -> str:
    if answer.solved:
        return "solved"
    return f"{len(answer.words):,} candidate{'s' * (len(answer.words) != 1)}"


def _sample(answer: HiddenWord, suggested: list[str]) -> str:
    is_certain = len(answer.words) == 1
    decent = [w for w in answer.words if w not in OFFENSIVE or w in suggested or is_certain]
    shown = decent[:_CANDIDATES_SHOWN]
    return " ".join(shown).upper() + (" ..." if len(shown) < len(answer.words) else "")
