"""The one scoring rule. A reply is five base-3 digits in a byte, first letter highest."""

from collections.abc import Iterable, Sequence
from typing import Any

WORD_LENGTH = 5
ABSENT, MISPLACED, EXACT = 0, 1, 2
REPLY_COUNT = 243
SOLVED = REPLY_COUNT - 1


def score(guess: Sequence[object], answer: Sequence[object], small: Any = int) -> int:
    """Exact letters first, then misplaced ones from the left while copies remain.

    It has no branches or lists, so that Numba can compile this same function to vector code.
    That code is ten times faster when `small` is a type of one byte.
    """
    reply = 0
    for slot in range(WORD_LENGTH):
        letter = guess[slot]
        spare = 0
        for other in range(WORD_LENGTH):
            missed = guess[other] != answer[other]
            spare += missed & (answer[other] == letter)
            spare -= missed & (guess[other] == letter) & (other < slot)
        exact = letter == answer[slot]
        reply = reply * 3 + exact + (exact | (small(spare) > small(0)))
    return reply


def reply_from(colours: Iterable[int]) -> int:
    reply = 0
    for colour in colours:
        reply = reply * 3 + colour
    return reply


def colours_of(reply: int) -> tuple[int, ...]:
    return tuple(reply // 3**power % 3 for power in reversed(range(WORD_LENGTH)))


def digits_of(reply: int) -> str:
    return "".join(map(str, colours_of(reply)))
