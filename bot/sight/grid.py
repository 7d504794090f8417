"""Read Squardle's grid. A guess's hints are the next small plates under its cursor."""

from collections import defaultdict
from itertools import pairwise
from typing import Any

from bot.errors import SiteError
from bot.sight.base import NoBoardError, Sight, Sighting
from bot.sight.palette import channels_of, family_of, is_strong
from bot.sight.rows import levels_of
from bot.sight.scene import Motion, Scene, Surface, Tile, area_of
from solver.modes import Mode
from solver.squardle.rules import (
    SIDE,
    UNREAD,
    SquardlePosition,
    Square,
    column_squares,
    row_squares,
)
from solver.words import is_word

_SMALLEST_SQUARE = 40  # pixels
_HINT_SIZES = (0.15, 0.36)  # as shares of a square
_WHITE, _BLACK = 232, 90  # the bounds of each channel
_HINT_BY_FAMILY = {"green": "g", "yellow": "y", "amber": "o", "orange": "o", "red": "r"}


class GridSight(Sight):
    @property
    def request(self) -> dict[str, Any]:
        return {**super().request, "nested": True}

    def _see(self, scene: Scene, mode: Mode) -> Sighting:
        top_row, pitch = _top_row(scene.tiles)
        self.area = area_of([*top_row, top_row[0]._replace(y=top_row[0].y + 4 * pitch)])
        plates = _plates(scene.tiles, top_row[0], pitch)
        position = SquardlePosition(mode)
        while any(plates.values()):
            position = self._after_next_guess(position, plates)
        content = "".join(
            f'<div aria-rowindex="{turn.cursor}">'
            + "".join(
                f'<b class="{hint}">{letter}</b>'
                for letter, hint in zip(turn.guess * 2, turn.row + turn.column, strict=True)
            )
            + "</div>"
            for turn in position.turns
        )
        return Sighting(self._section(scene, content))

    def _after_next_guess(
        self, position: SquardlePosition, plates: dict[Square, list[Tile]]
    ) -> SquardlePosition:
        cursor, turn = position.cursor, len(position.turns)
        row, column = row_squares(cursor), column_squares(cursor)
        if position.outcome or not all(plates[square] for square in row + column):
            raise SiteError(f"Guess {turn + 1} does not have a hint on each of its nine squares.")
        hints = {square: plates[square].pop(0) for square in {*row, *column}}
        shown = {"".join(hints[square].letter for square in line) for line in (row, column)}
        known = set(filter(is_word, shown)) | set(self.words[turn : turn + 1])
        if len(known) != 1:
            raise SiteError(
                f"The letters of guess {turn + 1} cannot be read, or are not the bot's."
            )
        guess = known.pop()

        def hint_on(square: Square, letter: str) -> str:
            """The colour alone gives the arrows, unless the guess has the letter twice."""
            colour = _colour_of(hints[square].fill)
            down, across = (
                UNREAD if guess.count(letter) > 1 and place == cursor else "1" for place in square
            )
            return colour + {"y": across, "r": down, "o": down + across}.get(colour, "")

        return position.extended(guess, *(list(map(hint_on, ln, guess)) for ln in (row, column)))


def _top_row(tiles: list[Tile]) -> tuple[list[Tile], int]:
    """The top one of three full rows of large squares, and the distance between squares."""
    squares = [
        tile
        for tile in tiles
        if tile.surface and tile.width >= _SMALLEST_SQUARE and abs(tile.width - tile.height) < 5
    ]
    rows = [level for level in levels_of(squares) if len(level) == SIDE]
    for row in sorted(rows, key=lambda row: (-row[0].width, row[0].y)):
        pitch = row[1].x - row[0].x
        is_even = all(abs(right.x - left.x - pitch) < 3 for left, right in pairwise(row))
        drops = [(other[0].y - row[0].y) / pitch for other in rows if other[0].x == row[0].x]
        if is_even and all(any(abs(drop - k) < 0.1 for drop in drops) for k in (2, 4)):
            return row, pitch
    raise NoBoardError


def _plates(tiles: list[Tile], corner: Tile, pitch: int) -> dict[Square, list[Tile]]:
    """Each square's hints, oldest first, with the letter that lies on each."""
    small = [t for t in tiles if _HINT_SIZES[0] < min(t.width, t.height) / pitch < _HINT_SIZES[1]]
    letters = {
        (tile.x, tile.y): letter
        for tile in small
        if len(letter := tile.letter or tile.picture.lower()) == 1
    }
    plates: dict[Square, list[Tile]] = defaultdict(list)
    for tile in small:
        square = round((tile.x - corner.x) / pitch), round((tile.y - corner.y) / pitch)
        if not all(0 <= place < SIDE for place in square):
            continue
        if tile.motion == Motion.REPAINTING:
            raise SiteError("The hints are still being drawn.")
        if tile.surface == Surface.FILLED:
            plates[square].append(tile._replace(letter=letters.get((tile.x, tile.y), "")))
    return plates


def _colour_of(fill: int) -> str:
    if is_strong(fill) and family_of(fill) in _HINT_BY_FAMILY:
        return _HINT_BY_FAMILY[family_of(fill)]
    if min(channels_of(fill)) >= _WHITE or max(channels_of(fill)) <= _BLACK:
        return "w" if min(channels_of(fill)) >= _WHITE else "b"
    raise SiteError("A hint has none of Squardle's colours.")
