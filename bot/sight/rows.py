"""Put a scene's tiles into rows, and tell a keyboard's from a board's."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import median_low
from typing import TypeVar

from bot.sight.scene import Tile
from solver.scoring import WORD_LENGTH

T = TypeVar("T")
Row = list[Tile]

_KEYBOARD_ROW = re.compile("wert|sdfg|xcvb|zert|bcde|ghij|klmn|pqrs|uvwx")


def letters_of(row: Row) -> str:
    return "".join(tile.letter for tile in row)


def split(items: Sequence[T], is_break: Callable[[T, T], bool]) -> list[list[T]]:
    groups = [[item] for item in items[:1]]
    for before, item in pairwise(items):
        if is_break(before, item):
            groups.append([])
        groups[-1].append(item)
    return groups


def levels_of(tiles: Sequence[Tile]) -> list[Row]:
    """Tiles of one height side by side, each level from left to right."""
    levels = []
    by_height = sorted(tiles, key=attrgetter("pane", "height"))
    for alike in split(by_height, lambda a, b: b.height > 1.25 * a.height or a.pane != b.pane):
        alike.sort(key=attrgetter("y"))
        for level in split(alike, lambda a, b: b.y - a.y > 0.25 * a.height):
            levels.append(_without_twins(sorted(level, key=attrgetter("x"))))
    return levels


def _without_twins(level: Row) -> Row:
    """Of tiles on one spot, as when a letter is a layer over its plate, one holds both."""
    merged = []
    for twins in split(level, lambda a, b: b.x - a.x > 0.25 * a.width):
        plate = max(reversed(twins), key=attrgetter("surface"))
        merged.append(plate._replace(letter=letters_of(twins)[-1:]) if twins[1:] else plate)
    return merged


def _gap(left: Tile, right: Tile) -> float:
    return right.x - left.x - (left.width + right.width) / 2


def runs_in(level: Row) -> list[Row]:
    def is_break(left: Tile, right: Tile) -> bool:
        narrow, wide = sorted((left.width, right.width))
        return wide > 1.3 * narrow or _gap(left, right) > 2 * narrow

    return [run for run in split(level, is_break) if len(run) >= 3]


def is_keys(run: Row) -> bool:
    """TOWER on two boards side by side also spells WERT, but repeats its letters."""
    letters = letters_of(run)
    return len(set(letters)) == len(letters) and bool(_KEYBOARD_ROW.search(letters))


def rows_in(run: Row) -> list[Row]:
    """Boards side by side make one run, with a wider gap between them or with none."""
    widest = median_low(map(_gap, run, run[1:])) + max(3, 0.15 * run[0].width)
    pieces = split(run, lambda left, right: _gap(left, right) > widest)
    if len(run) % WORD_LENGTH == 0 and len(set(map(len, pieces))) > 1:
        pieces = [run]
    rows = []
    for piece in pieces:
        step = len(piece) if len(piece) % WORD_LENGTH else WORD_LENGTH
        rows += [piece[start : start + step] for start in range(0, len(piece), step)]
    return [row for row in rows if len(row) >= 3 and (letters_of(row) or _is_drawn(row))]


def _is_drawn(row: Row) -> bool:
    return all(tile.surface and not tile.picture for tile in row)
