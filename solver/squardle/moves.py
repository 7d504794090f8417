"""The fewest guesses that win a board which is already known.

Knowing the board is not winning it: each square must still be hit, by real words, in the order
that the cursor sets. Sets of squares are bits of an integer.
"""

from functools import lru_cache

import numpy as np
from numba import njit
from numpy.typing import NDArray

from solver.squardle.layout import LETTERS, Letters, Numbers, Weights, bits_of
from solver.squardle.rules import SIDE, column_squares, row_squares

Flags = NDArray[np.bool_]

_ROWS = tuple(bits_of(row_squares(k)) for k in range(SIDE))
_COLUMNS = tuple(bits_of(column_squares(k)) for k in range(SIDE))
_CROSSES = tuple(row | column for row, column in zip(_ROWS, _COLUMNS, strict=True))
# A pattern has a digit for each slot: 0 for any letter, else the letter plus 1.
_PLACES = tuple((LETTERS + 1) ** slot for slot in range(SIDE))
_HIT_SETS = 1 << 2 * SIDE
_LONGEST = 6  # a row and a column at each of three cursors; Weekly needs only its five rows


@lru_cache(maxsize=2)
def patterns_of(spelling: bytes) -> Flags:
    """For each pattern, such as `?R?NE`, whether one of these words fits it."""
    digits = (np.frombuffer(spelling, np.uint8).reshape(-1, SIDE) + 1) * np.array(_PLACES)
    subsets = np.arange(1 << SIDE) >> np.arange(SIDE)[:, None] & 1
    patterns = np.zeros((LETTERS + 1) ** SIDE, dtype=bool)
    patterns[digits @ subsets] = True
    return patterns


@njit(cache=True, _nrt=False)
def next_cursor(open_squares: int, cursor: int, stride: int) -> int:
    """`SquardlePosition.cursor` on bits. `stride` is 1 on Weekly's board, else 2."""
    if stride == 1 and open_squares & (open_squares - 1):
        for k in range(SIDE):
            if not open_squares & ~_ROWS[k] or not open_squares & ~_COLUMNS[k]:
                return k
    for _ in range(SIDE):
        cursor = cursor + stride if cursor + stride < SIDE else 0
        if open_squares & _CROSSES[cursor]:
            break
    return cursor


@njit(cache=True, _nrt=False)
def _guesses_to_hit(squares: int, cursor: int, board: Letters, patterns: Flags) -> int:
    """For squares under one cursor: 0, 1 or 2, as the row's word and the column's hit them all."""
    pattern = 0
    for slot in range(SIDE):
        across, down = cursor * SIDE + slot, slot * SIDE + cursor
        first = (squares >> across & 1) * (board[across] + 1)
        second = (squares >> down & 1) * (board[down] + 1)
        if first and second and first != second:
            return 2
        pattern += (first | second) * _PLACES[slot]
    return 0 if not squares else 1 if patterns[pattern] else 2


@njit(cache=True, _nrt=False)
def _may_win(open_squares: int, left: int, stride: int, board: Letters, patterns: Flags) -> bool:
    """False if `left` guesses are surely too few, by the squares that only one cursor reaches."""
    once = shared = busy = twice = 0
    for k in range(0, SIDE, stride):
        shared |= once & _CROSSES[k]
        once |= _CROSSES[k]
    for k in range(0, SIDE, stride):
        needed = _guesses_to_hit(open_squares & _CROSSES[k] & ~shared, k, board, patterns)
        left -= needed
        busy |= (needed > 0) << k
        twice |= (needed > 1) << k
    if left:
        return left > 0
    # With none to spare, a cursor also answers for the squares that it shares with idle ones.
    for k in range(0, SIDE, stride):
        own = open_squares & _CROSSES[k]
        for other in range(0, SIDE, stride):
            if other != k and busy >> other & 1:
                own &= ~_CROSSES[other]
        if _guesses_to_hit(own, k, board, patterns) > (busy >> k & 1) + (twice >> k & 1):
            return False
    return True


@njit(cache=True, _nrt=False)
def _wins(
    open_squares: int, cursor: int, slot: int, pattern: int, left: int,
    stride: int, board: Letters, patterns: Flags,
) -> bool:  # fmt: skip
    """Whether `left` guesses can win, the first being spelled as `pattern` up to `slot`."""
    if not open_squares:
        return True
    if slot == SIDE:
        left -= 1
        if not _may_win(open_squares, left, stride, board, patterns):
            return False
        cursor, slot, pattern = next_cursor(open_squares, cursor, stride), 0, 0
    across, down = cursor * SIDE + slot, slot * SIDE + cursor
    both = (1 << across | 1 << down) & open_squares
    for option in range(3):
        square = down if option else across
        hit = 0 if option == 2 else both if board[across] == board[down] else both & 1 << square
        if option < 2 and (not hit or (option and board[across] == board[down])):
            continue
        longer = pattern + (board[square] + 1) * _PLACES[slot] if hit else pattern
        if patterns[longer] and _wins(
            open_squares & ~hit, cursor, slot + 1, longer, left, stride, board, patterns
        ):
            return True
    return False


@njit(cache=True, _nrt=False)
def _add_moves(
    boards: Letters, chances: Weights, open_squares: int, cursor: int, stride: int,
    slots: Letters, patterns: Flags, hits: NDArray[np.uint16], known: Numbers, total: Weights,
) -> None:  # fmt: skip
    for number in range(len(boards)):
        board = boards[number]
        for guess in range(len(hits)):
            hits[guess] = 0
        for slot in range(SIDE):
            across, down = cursor * SIDE + slot, slot * SIDE + cursor
            first = np.uint8(board[across] if open_squares >> across & 1 else LETTERS)
            second = np.uint8(board[down] if open_squares >> down & 1 else LETTERS)
            low, high, letters = np.uint16(1 << slot), np.uint16(1 << SIDE + slot), slots[slot]
            for guess in range(len(hits)):
                hits[guess] |= (letters[guess] == first) * low | (letters[guess] == second) * high
        for hit in range(_HIT_SETS):
            known[hit] = -1
        chance = chances[number]
        for guess in range(len(hits)):
            hit = hits[guess]
            if known[hit] < 0:
                rest = open_squares
                for slot in range(SIDE):
                    rest &= ~((hit >> slot & 1) << cursor * SIDE + slot)
                    rest &= ~((hit >> SIDE + slot & 1) << slot * SIDE + cursor)
                moves = 0
                while moves < _LONGEST + stride - 2 and not _wins(
                    rest, cursor, np.int64(SIDE), np.int64(0), moves + 1, stride, board, patterns
                ):
                    moves += 1
                known[hit] = moves
            total[guess] += chance * known[hit]


def moves_after(
    guesses: Letters, boards: Letters, chances: Weights,
    open_squares: int, cursor: int, stride: int, patterns: Flags,
) -> Weights:  # fmt: skip
    """For each guess, the mean number of further guesses if the board were then revealed."""
    total = np.zeros(len(guesses))
    hits, known = np.empty(len(guesses), np.uint16), np.empty(_HIT_SETS, np.int64)
    slots = np.ascontiguousarray(guesses.T)
    _add_moves(boards, chances, open_squares, cursor, stride, slots, patterns, hits, known, total)
    return total
