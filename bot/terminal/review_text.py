"""A review in the terminal."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from bot.history.entry import title_of
from bot.history.names import shown_name
from bot.history.review import TurnReview, rating_of
from bot.history.trend import Trend
from bot.records import GameRecord
from bot.terminal.figures import two_places
from bot.terminal.tiles import render_position


def describe_review(record: GameRecord, turns: Sequence[TurnReview]) -> Group:
    position, answers = record.position, " ".join(record.answers).upper()
    name = title_of(position.mode, record.puzzle)
    when = f", {record.day}" if record.day and str(record.day) not in name else ""
    verb = "won in" if position.outcome == "won" else "lost after"
    title = f"{name}{when}: {shown_name(record.player)} {verb} {len(turns)}"
    skill, luck = rating_of(turns)
    summary = f"Skill {skill:.0f} of 100. Luck {two_places(luck, '+')} guesses."
    if answers:
        summary += f"\n{'Answers' if ' ' in answers else 'Answer'}: {answers}."
    return Group(Text(title, "bold"), "", render_position(position), "", _table(turns), "", summary)


def describe_trend(trend: Trend) -> Group:
    columns = [Column(name, justify="right") for name in ("Games", "Skill", "Luck a game")]
    table, figures = Table("Month", *columns, box=None, pad_edge=False), trend.as_json()
    for row in [*figures["months"], {**figures, "month": "All"}]:
        luck = two_places(row["luck"], "+")
        table.add_row(row["month"], f"{row['games']:,}", f"{row['skill']:.0f}", luck)
    return Group(Text(f"{str(trend.mode).title()}: {shown_name(trend.player)}", "bold"), table, "")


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
            verdict = [turn.best.upper(), str(turn.skill), two_places(turn.luck, "+")]
        counts = map(_counts, (turn.candidates_before, turn.candidates_after))
        table.add_row(str(number), turn.guess.upper(), *counts, *verdict)
    return table


def _counts(counts: Sequence[int]) -> str:
    if len(counts) > 1 and len(set(counts)) == 1:
        return f"{counts[0]} each"
    return " ".join(map(str, counts))
