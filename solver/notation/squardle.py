"""Squardle's turns: the word, perhaps the cursor, the row's hints, and the column's."""

import re
from collections.abc import Sequence

from solver.errors import InputError
from solver.modes import Mode
from solver.notation.fields import fields_of, reading_turn
from solver.squardle.rules import SIDE, SquardlePosition
from solver.words import is_word

# A count of ? stands for at least one arrow.
_HINT = re.compile(r"[gbw]|[yr][1-5?]?|o([1-5?]{2})?")


def parse_squardle(mode: Mode, turns: Sequence[str]) -> SquardlePosition:
    position = SquardlePosition(mode)
    for text in turns:
        with reading_turn(position, text):
            position = _with_turn(position, text)
    return position


def is_hint(field: str) -> bool:
    return _HINT.fullmatch(field.lower()) is not None


def split_turn(text: str, cursor: int | None = None) -> tuple[str, list[str], list[str]]:
    """The word, the row's hints and the column's. A cursor in the text must match `cursor`."""
    guess, *hints = fields_of(text.lower()) or [""]
    if hints and hints[0].isdecimal() and len(hints[0]) == 1:
        if cursor not in (None, int(hints[0])):
            raise InputError(f"The hints so far put the cursor at {cursor}, not at {hints[0]}.")
        del hints[0]
    if not is_word(guess) or len(hints) != 2 * SIDE:
        raise InputError(
            "Write the word, the row's five hints and the column's five, "
            "as in 'crane w,y1,w,r1,r1 w,r1,y1,w,o11'."
        )
    hints = [_parse_hint(hint, guess, slot % SIDE) for slot, hint in enumerate(hints)]
    return guess, hints[:SIDE], hints[SIDE:]


def _with_turn(position: SquardlePosition, text: str) -> SquardlePosition:
    cursor = position.cursor
    guess, row, column = split_turn(text, cursor)
    crossing = {row[cursor], column[cursor]}
    if len(crossing) > 1 and (cursor, cursor) in position.greens:
        crossing.discard("g")
    if len(crossing) > 1:
        raise InputError(
            f"The row and the column share letter {cursor + 1}, so it cannot be both "
            f"{row[cursor]} and {column[cursor]}."
        )
    row[cursor] = column[cursor] = crossing.pop()
    return position.extended(guess, row, column)


def _parse_hint(hint: str, guess: str, slot: int) -> str:
    if not is_hint(hint):
        raise InputError(f"{hint[:20]!r} is not a hint. The hints are g, b, w, yN, rN and oVH.")
    if hint not in "yro":
        return hint
    # A letter that the guess holds once can only get one arrow.
    if guess.count(guess[slot]) > 1:
        raise InputError(f"Say how many arrows {guess[slot].upper()} has, as in y2 or o12.")
    return "o11" if hint == "o" else f"{hint}1"
