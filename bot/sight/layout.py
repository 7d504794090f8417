"""Find the boards among a scene's tiles, from their places alone."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median_low, mode

from bot.sight.base import NoBoardError
from bot.sight.palette import family_of
from bot.sight.rows import Row, is_keys, letters_of, levels_of, rows_in, runs_in, split
from bot.sight.scene import Tile
from solver.scoring import WORD_LENGTH

Stack = list[Row]

_FEWEST_ROWS = 4  # of a board that is drawn in full from the start
_SMALLEST_LONE_TILE = 20  # pixels: five smaller boxes in a row are a decoration


@dataclass(frozen=True)
class Layout:
    boards: list[Stack]
    loose: list[Row] = field(default_factory=list)  # other rows of five, such as a row for typing
    keys: list[Tile] = field(default_factory=list)  # of an on-screen keyboard


def find_layout(tiles: Sequence[Tile], rows_expected: int | None, opener: str) -> Layout:
    """`opener` is the first guess, if that is known."""
    runs = [run for level in levels_of(tiles) for run in runs_in(level)]
    keys = [tile for run in runs if is_keys(run) for tile in run]
    rows = [row for run in runs if not is_keys(run) for row in rows_in(run)]
    stacks = [stack for stack in _stacks_of(rows) if _could_be_played(stack)]
    fives = [_oldest_first(stack, opener) for stack in stacks if len(stack[0]) == WORD_LENGTH]
    boards = _largest_family(
        [b for stack in fives for b in _boards_in(stack, rows_expected)], opener
    )
    others = _largest_family(
        [s for s in stacks if len(s) >= _FEWEST_ROWS and len(s[0]) != WORD_LENGTH], ""
    )
    if _size(others) > _size(boards):
        cause = f"Its rows have {len(others[0][0])} tiles, and playdle plays words of five letters."
        raise NoBoardError(cause, is_final=True)
    taken = {id(row) for board in boards for row in board}
    on_boards = "".join(letters_of(row) for board in boards for row in board)
    if re.search("[^a-z]", on_boards + letters_of(keys)) or _shows_other_keys(runs):
        raise NoBoardError("It has other letters than A to Z.", is_final=bool(boards or keys))
    if not boards:
        raise NoBoardError
    loose = [row for row in rows if len(row) == WORD_LENGTH and id(row) not in taken]
    return Layout(boards, loose, keys)


def _drop(upper: Row, lower: Row) -> float:
    return lower[0].y - upper[0].y - (upper[0].height + lower[0].height) / 2


def _stacks_of(rows: list[Row]) -> list[Stack]:
    def middle(row: Row) -> float:
        return (row[0].x + row[-1].x) / 2

    def is_break(upper: Row, lower: Row) -> bool:
        narrow, wide = sorted((upper[0].width, lower[0].width))
        tall = max(upper[0].height, lower[0].height)
        return wide > 1.3 * narrow or not -0.5 * tall < _drop(upper, lower) < 0.8 * tall

    stacks: list[Stack] = []
    for row in sorted(rows, key=lambda row: row[0].y):
        for stack in reversed(stacks):
            last = stack[-1]
            is_under = len(last) == len(row) and abs(middle(last) - middle(row)) < row[0].width / 2
            if is_under and last[0].pane == row[0].pane and not is_break(last, row):
                stack.append(row)
                break
        else:
            stacks.append([row])
    return stacks


def _oldest_first(stack: Stack, opener: str) -> Stack:
    """Some boards put each new row on top."""
    is_upside_down = opener and letters_of(stack[-1]) == opener != letters_of(stack[0])
    return stack[::-1] if is_upside_down else stack


def _boards_in(stack: Stack, rows_expected: int | None) -> list[Stack]:
    """Boards one above another may touch. Any sign of a seam that cuts them evenly will do."""
    if len(stack) < 2:
        return [stack]
    first = letters_of(stack[0])
    widest = median_low(map(_drop, stack, stack[1:])) + 2.5
    usual_depth = mode(row[0].depth for row in stack[1:])
    seams: list[Callable[[Row, Row], bool]] = [
        lambda upper, lower: _drop(upper, lower) > widest,
        lambda upper, lower: lower[0].depth < usual_depth,
        lambda upper, lower: bool(first) and letters_of(lower) == first,
    ]
    for is_seam in seams:
        pieces = split(stack, is_seam)
        is_even = len(set(map(len, pieces))) == 1
        repeats = bool(first) and all(letters_of(piece[0]) == first for piece in pieces)
        if pieces[1:] and (repeats and (is_even or is_seam is not seams[-1])):
            return pieces
        if pieces[1:] and is_even and len(pieces[0]) > _FEWEST_ROWS:
            return pieces
    if rows_expected and len(stack) % rows_expected == 0:
        return [stack[top : top + rows_expected] for top in range(0, len(stack), rows_expected)]
    return [stack]


def _could_be_played(stack: Stack) -> bool:
    """Not the examples in a help text, nor an alphabet, nor a row of small icons."""
    letters = "".join(map(letters_of, stack))
    if len(set(letters)) == len(letters) > 22:
        return False
    return len(stack) >= _FEWEST_ROWS or stack[0][0].width >= _SMALLEST_LONE_TILE


def _largest_family(stacks: list[Stack], opener: str) -> list[Stack]:
    """The boards of one game have tiles of one size, and the same first guess."""

    def family_of(leader: Stack) -> list[Stack]:
        first, width = letters_of(leader[0]), leader[0][0].width
        return [
            stack
            for stack in stacks
            if abs(stack[0][0].width - width) <= 0.15 * width
            and len(stack[0]) == len(leader[0])
            and (
                len(stack) == len(leader) >= _FEWEST_ROWS
                or (letters_of(stack[0]) == first and (first or len(stack) == len(leader)))
            )
        ]

    kinds = {(letters_of(s[0]), s[0][0].width, len(s)): s for s in stacks}.values()
    families = [
        family
        for family in map(family_of, kinds)
        if letters_of(family[0][0]) == opener or not _is_example(family)
    ]
    family = max(families, key=_size, default=[])
    family.sort(key=lambda stack: stack[0][0].y)
    lines = split(family, lambda a, b: b[0][0].y - a[0][0].y > a[0][0].height / 2)
    return [stack for line in lines for stack in sorted(line, key=lambda stack: stack[0][0].x)]


def _is_example(family: list[Stack]) -> bool:
    """A few full rows, with no row left to type in and no win."""
    rows = [row for stack in family for row in stack]
    is_short = all(len(stack) <= _FEWEST_ROWS for stack in family)
    is_won = all({family_of(tile.fill) for tile in stack[-1]} == {"green"} for stack in family)
    return is_short and not is_won and all(tile.letter for row in rows for tile in row)


def _size(family: list[Stack]) -> int:
    return sum(len(stack) * len(stack[0]) for stack in family)


def _shows_other_keys(runs: list[Row]) -> bool:
    letters = Counter(tile.letter for run in runs if len(run) > 6 for tile in run)
    return sum(letter.isalpha() and not letter.isascii() for letter in letters) > 5
