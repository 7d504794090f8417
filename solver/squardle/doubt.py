"""How much a guess's hints leave unknown about the board."""

import math

import numpy as np

from solver.compiling import inner, kernel
from solver.squardle.layout import LETTERS, SQUARES, Letters, Numbers, Weights
from solver.squardle.rules import SIDE

_ANYWHERE = 2 * SIDE  # in the counts, after the rows and the columns
_GREEN = 63
_MIX = 0x1E3779B97F4A7C15


def doubt_after(guesses: Letters, boards: Letters, chances: Weights, cursor: int) -> Weights:
    """For each guess, the board's mean entropy in bits once the hints are in."""
    return np.asarray(_weigh(guesses, boards, chances, cursor)[0] - chances @ np.log2(chances))


def replies_to(guess: Letters, boards: Letters, cursor: int) -> Numbers:
    """A number for each board, shared by the boards that give the same hints."""
    return _weigh(guess[None], boards, np.ones(len(boards)), cursor)[1]


def _weigh(
    guesses: Letters, boards: Letters, chances: Weights, cursor: int
) -> tuple[Weights, Numbers]:
    """Each guess's sum of p log p, and the last guess's replies."""
    squares = np.ascontiguousarray(boards.T)
    counts = np.zeros((_ANYWHERE + 1, LETTERS + 1, len(boards)), np.uint8)
    table = np.empty(2 << len(boards).bit_length(), np.int32)
    replies, shares = np.empty(len(boards), np.int64), np.empty(len(boards))
    pooled = np.zeros(len(guesses))
    _count_letters(squares, counts)
    _weigh_replies(guesses, cursor, squares, counts, chances, replies, table, shares, pooled)
    return pooled, replies


@kernel
def _count_letters(squares: Letters, counts: Letters) -> None:
    for square in range(SQUARES):
        for board in range(squares.shape[1]):
            letter = squares[square, board]
            counts[square // SIDE, letter, board] += 1
            counts[SIDE + square % SIDE, letter, board] += 1
            counts[_ANYWHERE, letter, board] = 1


@inner
def _write_replies(
    guess: Letters, cursor: int, squares: Letters, counts: Letters, replies: Numbers
) -> None:
    """Two boards get the same number just when `hint_for` gives them the same hints."""
    for board in range(len(replies)):
        replies[board] = 0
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


@kernel
def _weigh_replies(
    guesses: Letters, cursor: int, squares: Letters, counts: Letters, chances: Weights,
    replies: Numbers, table: Numbers, shares: Weights, pooled: Weights,
) -> None:  # fmt: skip
    """Sum p log p over each guess's replies. A hash table finds the first board with each one."""
    last = len(table) - 1
    for guess in range(len(guesses)):
        _write_replies(guesses[guess], cursor, squares, counts, replies)
        for cell in range(len(table)):
            table[cell] = -1
        for board in range(len(replies)):
            cell = (replies[board] ^ replies[board] >> 29) * _MIX >> 32 & last
            while table[cell] >= 0 and replies[table[cell]] != replies[board]:
                cell = cell + 1 & last
            if table[cell] < 0:
                table[cell] = board
            shares[board] = 0
            shares[table[cell]] += chances[board]
        for board in range(len(replies)):
            if shares[board]:
                pooled[guess] += shares[board] * math.log2(shares[board])
