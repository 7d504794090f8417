"""The fewest guesses that win a board which is already known.

Knowing the board is not winning it: each square must still be hit, by real words, in the order
that the cursor sets. Sets of squares are bits of an integer.
"""

from functools import lru_cache, reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from solver.compiling import inner, kernel
from solver.squardle.layout import LETTERS, Letters, Numbers, Weights, bits_of
from solver.squardle.rules import SIDE, SquardlePosition, column_squares, cursors_of, row_squares

Flags = NDArray[np.bool_]

_ROWS = tuple(bits_of(row_squares(k)) for k in range(SIDE))
_COLUMNS = tuple(bits_of(column_squares(k)) for k in range(SIDE))
_CROSSES = tuple(row | column for row, column in zip(_ROWS, _COLUMNS, strict=True))
# A pattern has a digit for each slot: 0 for any letter, else the letter plus 1.
_PLACES = tuple((LETTERS + 1) ** slot for slot in range(SIDE))
_HIT_SETS = 1 << 2 * SIDE
_MEMO = 1021  # cells for states that cannot be won
_WORK = _MEMO  # one more cell counts the guesses tried
_TIE_BREAK = 1e-6  # of two guesses that leave as many moves, prefer the greener
# By stride: Weekly needs only its five rows, and the daily board its six words.
_LONGEST = (5, 6)
_PRIVATE = tuple(
    tuple(
        _CROSSES[k] & ~reduce(or_, (_CROSSES[j] for j in range(0, SIDE, stride) if j != k))
        for k in range(SIDE)
    )
    for stride in (1, 2)
)


@lru_cache(maxsize=2)
def _patterns_of(spelling: bytes) -> Flags:
    """For each pattern, such as `?R?NE`, whether one of these words fits it."""
    digits = (np.frombuffer(spelling, np.uint8).reshape(-1, SIDE) + 1) * np.array(_PLACES)
    subsets = np.arange(1 << SIDE) >> np.arange(SIDE)[:, None] & 1
    patterns = np.zeros((LETTERS + 1) ** SIDE, dtype=bool)
    patterns[digits @ subsets] = True
    return patterns


@inner
def _next_cursor(open_squares: int, cursor: int, stride: int) -> int:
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


@inner
def _guesses_to_hit(squares: int, cursor: int, board: Letters, patterns: Flags) -> int:
    """For the squares under a cursor that gets a turn: 1, or else the row and the column."""
    pattern = 0
    for slot in range(SIDE):
        across, down = cursor * SIDE + slot, slot * SIDE + cursor
        first = (squares >> across & 1) * (board[across] + 1)
        second = (squares >> down & 1) * (board[down] + 1)
        if first and second and first != second:
            return 2
        pattern += (first | second) * _PLACES[slot]
    return 1 if patterns[pattern] else 2


@inner
def _may_win(
    open_squares: int, cursor: int, left: int, stride: int, board: Letters, patterns: Flags
) -> bool:
    """False if `left` guesses are too few, whichever cursors they fall on besides this one."""
    busy, optional = 1 << cursor, 0
    for k in range(0, SIDE, stride):
        optional |= 1 << k
        busy |= (open_squares & _PRIVATE[stride - 1][k] != 0) << k
    extra = optional = optional & ~busy
    while True:
        once = shared = needed = 0
        for k in range(SIDE):
            cross = _CROSSES[k] * ((busy | extra) >> k & 1)
            shared |= once & cross
            once |= cross
        for k in range(SIDE):
            if (busy | extra) >> k & 1:
                needed += _guesses_to_hit(open_squares & ~shared, k, board, patterns)
        if needed <= left and not open_squares & ~once:
            return True
        if not extra:
            return False
        extra = extra - 1 & optional


@inner
def _wins(
    open_squares: int, cursor: int, slot: int, pattern: int, left: int,
    stride: int, board: Letters, patterns: Flags, memo: Numbers,
) -> bool:  # fmt: skip
    """Whether `left` more guesses can win, after one that is spelled as `pattern` up to `slot`."""
    if not open_squares:
        return True
    state = cell = 0
    if slot == SIDE:
        memo[_WORK] += 1
        for unused in range(SIDE if pattern else 0):
            if pattern // _PLACES[unused] % (LETTERS + 1) == 0:
                for square in (cursor * SIDE + unused, unused * SIDE + cursor):
                    longer = pattern + (board[square] + 1) * _PLACES[unused]
                    if open_squares >> square & 1 and patterns[longer]:
                        return False  # another word hits these squares and more
        cursor = _next_cursor(open_squares, cursor, stride)
        state = (open_squares * 8 + cursor) * 8 + left
        cell = state % _MEMO
        if memo[cell] == state:
            return False
        if not _may_win(open_squares, cursor, left, stride, board, patterns):
            return False
        slot, pattern, left = 0, 0, left - 1
    across, down = cursor * SIDE + slot, slot * SIDE + cursor
    both = (1 << across | 1 << down) & open_squares
    same = board[across] == board[down]
    for option in range(3):
        square = down if option else across
        hit = 0 if option == 2 else both if same else both & 1 << square
        if option < 2 and (not hit or (option and same)):
            continue
        longer = pattern + (board[square] + 1) * _PLACES[slot] if hit else pattern
        if patterns[longer] and _wins(
            open_squares & ~hit, cursor, slot + 1, longer, left, stride, board, patterns, memo
        ):
            return True
    if state:
        memo[cell] = state
    return False


@kernel
def _add_moves(
    boards: Letters, chances: Weights, open_squares: int, cursor: int, stride: int,
    slots: Letters, patterns: Flags, hits: NDArray[np.uint16], known: Weights,
    memo: Numbers, total: Weights,
) -> None:  # fmt: skip
    for number in range(len(boards)):
        board, chance = boards[number], chances[number]
        for guess in range(len(hits)):
            hits[guess] = 0
        for slot in range(SIDE):
            across, down = cursor * SIDE + slot, slot * SIDE + cursor
            first = np.uint8(board[across] if open_squares >> across & 1 else LETTERS)
            second = np.uint8(board[down] if open_squares >> down & 1 else LETTERS)
            low, high, letters = np.uint16(1 << slot), np.uint16(1 << SIDE + slot), slots[slot]
            for guess in range(len(hits)):
                hits[guess] |= (letters[guess] == first) * low | (letters[guess] == second) * high
        for cell in range(_MEMO):
            memo[cell] = 0
        for cell in range(_HIT_SETS):
            known[cell] = -1
        # A hit never costs a guess, so each count starts from that of hitting nothing.
        for guess in range(-1, len(hits)):
            hit = hits[guess] if guess >= 0 else 0
            if known[hit] < 0:
                rest, greens = open_squares, 0
                for slot in range(SIDE):
                    rest &= ~((hit >> slot & 1) << cursor * SIDE + slot)
                    rest &= ~((hit >> SIDE + slot & 1) << slot * SIDE + cursor)
                    greens += (hit >> slot & 1) + (hit >> SIDE + slot & 1)
                moves = int(known[0]) if hit else _LONGEST[stride - 1]
                while moves and _wins(
                    rest, cursor, np.int64(SIDE), np.int64(0), moves - 1,
                    stride, board, patterns, memo,
                ):  # fmt: skip
                    moves -= 1
                known[hit] = moves + _TIE_BREAK * (2 * SIDE - greens)
            if guess >= 0:
                total[guess] += chance * known[hit]


class MoveCounter:
    """Counts moves from one position, where only `words` can be played."""

    def __init__(self, position: SquardlePosition, words: Letters) -> None:
        self._state = bits_of(position.open_squares), position.cursor, cursors_of(position.mode)[1]
        self._patterns = _patterns_of(words.tobytes())

    def moves_after(
        self, guesses: Letters, boards: Letters, chances: Weights
    ) -> tuple[Weights, int]:
        """Each guess's mean of further guesses if the board were then shown; and the work done."""
        total, slots = np.zeros(len(guesses)), np.ascontiguousarray(guesses.T)
        hits, known = np.empty(len(guesses), np.uint16), np.empty(_HIT_SETS)
        memo = np.zeros(_MEMO + 1, np.int64)
        _add_moves(boards, chances, *self._state, slots, self._patterns, hits, known, memo, total)
        return total, int(memo[_WORK])
