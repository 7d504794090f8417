"""How much a guess's hints leave unknown about the board."""

import numpy as np
from numba import njit

from solver.squardle.layout import LETTERS, SQUARES, Letters, Numbers, Weights
from solver.squardle.rules import SIDE

_ANYWHERE = 2 * SIDE  # in the counts, after the rows and the columns
_GREEN = 63
_MIX = 0x1E3779B97F4A7C15


class Hinter:
    """Gives many boards' hints for a guess at once, as one number a board."""

    def __init__(self, boards: Letters, cursor: int) -> None:
        self._squares, self._cursor = np.ascontiguousarray(boards.T), cursor
        self._counts = np.zeros((_ANYWHERE + 1, LETTERS + 1, len(boards)), np.uint8)
        _count_letters(self._squares, self._counts)

    def replies(self, guess: Letters) -> Numbers:
        """Two boards get the same number just when `hint_for` gives them the same hints."""
        replies = np.zeros(self._squares.shape[1], np.int64)
        _add_hints(guess, self._cursor, self._squares, self._counts, replies)
        return replies


def doubt_left(replies: Numbers, chances: Weights) -> float:
    """The board's entropy in bits once the reply is known."""
    size = 4 << len(replies).bit_length()
    shares = np.zeros(len(replies))
    _pool(replies, chances, np.full(size, -1, np.int32), shares)
    shares = shares[shares > 0]
    return float(shares @ np.log2(shares) - chances @ np.log2(chances))


@njit(cache=True, _nrt=False)
def _count_letters(squares: Letters, counts: Letters) -> None:
    for square in range(SQUARES):
        for board in range(squares.shape[1]):
            letter = squares[square, board]
            counts[square // SIDE, letter, board] += 1
            counts[SIDE + square % SIDE, letter, board] += 1
            counts[_ANYWHERE, letter, board] = 1


@njit(cache=True, _nrt=False)
def _add_hints(
    guess: Letters, cursor: int, squares: Letters, counts: Letters, replies: Numbers
) -> None:
    for place in range(2 * SIDE):
        slot = place % SIDE
        x, y = (slot, cursor) if place < SIDE else (cursor, slot)
        letter, copies = guess[slot], 0
        for other in range(SIDE):
            copies += guess[other] == letter
        most_across = np.uint8(copies if y == cursor else 1)
        most_down = np.uint8(copies if x == cursor else 1)
        here, anywhere = squares[y * SIDE + x], counts[_ANYWHERE, letter]
        across, down = counts[y, letter], counts[SIDE + x, letter]
        for board in range(len(replies)):
            arrows = min(across[board], most_across) * 6 + min(down[board], most_down)
            hint = _GREEN if here[board] == letter else arrows + anywhere[board]
            replies[board] = replies[board] << 6 | hint


@njit(cache=True, _nrt=False)
def _pool(replies: Numbers, chances: Weights, table: Numbers, shares: Weights) -> None:
    """Add each board's chance to the first board with its reply, through a hash table."""
    last = len(table) - 1
    for board in range(len(replies)):
        cell = (replies[board] ^ replies[board] >> 29) * _MIX >> 32 & last
        while table[cell] >= 0 and replies[table[cell]] != replies[board]:
            cell = cell + 1 & last
        if table[cell] < 0:
            table[cell] = board
        shares[table[cell]] += chances[board]
