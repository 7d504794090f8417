"""Turns as people type them: `crane:00120`, `.ebonY`, `crane w,y1,w,r1,r1 w,r1,y1,w,o11`."""

from collections.abc import Sequence

from solver.modes import Mode
from solver.notation.boards import is_reply, parse_boards, written_turn
from solver.notation.fields import fields_of
from solver.notation.squardle import is_hint, parse_squardle
from solver.position import Position
from solver.squardle.rules import SquardlePosition


def parse_position(mode: Mode, turns: Sequence[str]) -> Position:
    """The position after these turns. An error names the turn at fault."""
    return parse_squardle(mode, turns) if mode.kind == "grid" else parse_boards(mode, turns)


def turns_of(position: Position) -> list[str]:
    """The turns that `parse_position` reads back as this position."""
    if isinstance(position, SquardlePosition):
        return [str(turn) for turn in position.turns]
    return [
        written_turn(guess, (rows[turn] if turn < len(rows) else None for rows in position.replies))
        for turn, guess in enumerate(position.guesses)
    ]


def regroup(mode: Mode, arguments: Sequence[str]) -> list[str]:
    """Mend turns that a shell split at their spaces: a reply belongs to the word before it."""
    turns: list[str] = []
    for text in arguments:
        if turns and is_reply_text(mode, text):
            turns[-1] += f" {text}"
        else:
            turns.append(text)
    return turns


def is_reply_text(mode: Mode, text: str) -> bool:
    """Whether the text starts with colours or hints, and not with a word."""
    first = next(iter(fields_of(text)), "")
    if mode.kind == "grid":
        return is_hint(first) or first.isdecimal()
    return is_reply(first) or len(first) == 1 or not any(map(str.isalpha, first))
