"""A review in the terminal."""

from collections.abc import Sequence
from statistics import mean

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from bot.history.entry import Entry
from bot.history.names import shown_name
from bot.history.review import TurnReview
from bot.terminal.tiles import render_position
from solver.position import Position


def describe_review(entry: Entry, position: Position, turns: Sequence[TurnReview]) -> Group:
    when = f", {entry.day}" if entry.day else ""
    verb = "won in" if entry.outcome == "won" else "lost after"
    title = f"{entry.title}{when}: {shown_name(entry.player)} {verb} {entry.guess_count}"
    skill = mean(turn.skill for turn in turns if turn.skill is not None)
    luck = sum(turn.luck or 0 for turn in turns)
    summary = f"Skill {skill:.0f} of 100. Luck {_signed(luck)} guesses."
    if entry.answers:
        summary += f"\n{'Answers' if ' ' in entry.answers else 'Answer'}: {entry.answers.upper()}."
    return Group(Text(title, "bold"), "", render_position(position), "", _table(turns), "", summary)


def _table(turns: Sequence[TurnReview]) -> Table:
    numbers = [Column(name, justify="right", no_wrap=True) for name in ("Skill", "Luck")]
    table = Table(
        Column("#", justify="right", no_wrap=True),
        Column("Played", no_wrap=True),
        "Candidates before",
        "After",
        Column("Best", no_wrap=True),
        *numbers,
        box=None,
        pad_edge=False,
    )
    for number, turn in enumerate(turns, start=1):
        verdict = ["given", "", ""]
        if turn.best:
            verdict = [turn.best.upper(), str(turn.skill), _signed(turn.luck or 0)]
        counts = map(_counts, (turn.candidates_before, turn.candidates_after))
        table.add_row(str(number), turn.guess.upper(), *counts, *verdict)
    return table


def _counts(counts: Sequence[int]) -> str:
    if len(counts) > 1 and len(set(counts)) == 1:
        return f"{counts[0]} each"
    return " ".join(map(str, counts))


def _signed(guesses: float) -> str:
    return f"{guesses:+z.2f}"
