"""What the notations of boards and of Squardle share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from solver.errors import InputError
from solver.position import Position

_FIELD = re.compile(r"""[^\s,:;=/|"']+""")


class TurnError(InputError):
    """The fault lies in one turn."""

    def __init__(self, message: str, turn: int) -> None:
        super().__init__(message)
        self.turn = turn  # counted from 1


def fields_of(text: str) -> list[str]:
    # Pasted squares often carry an emoji variation selector.
    return _FIELD.findall(text.replace("\ufe0f", ""))


@contextmanager
def reading_turn(position: Position, text: str) -> Iterator[None]:
    """Refuses a turn after the end, and puts the turn's number on any error."""
    try:
        if position.outcome:
            raise InputError(f"The game was already {position.outcome} before this turn.")
        yield
    except InputError as error:
        number = len(position.guesses) + 1
        raise TurnError(f"Turn {number} ({text.strip()[:60]!r}): {error}", number) from None
