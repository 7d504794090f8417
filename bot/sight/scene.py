"""What scene.js reports of a page."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

Area = tuple[float, float, float, float]  # left, top, right, bottom


class Surface(IntEnum):
    BARE = 0
    OUTLINED = 1
    FILLED = 2


class Motion(IntEnum):
    STILL = 0
    MOVING = 1
    REPAINTING = 2


class Tile(NamedTuple):
    """A box with at most one character. `x` and `y` are its centre."""

    x: int
    y: int
    width: int
    height: int
    letter: str
    fill: int  # 0xRRGGBB
    surface: int
    motion: int
    depth: int  # of the element that holds both this tile and the one before it
    pane: int  # which floating or scrolling part of the page it lies in
    picture: str  # the name of a picture on it


@dataclass(frozen=True)
class Scene:
    tiles: list[Tile]
    texts: list[str]

    @classmethod
    def of(cls, text: str) -> Self:
        drawn = json.loads(text or '{"tiles": [], "texts": []}')
        return cls(list(map(Tile._make, drawn["tiles"])), drawn["texts"])


def area_of(tiles: Iterable[Tile]) -> Area:
    corners = [
        (tile.x + side * tile.width / 2, tile.y + side * tile.height / 2)
        for tile in tiles
        for side in (-1, 1)
    ]
    across, down = zip(*corners, strict=True)
    return min(across), min(down), max(across), max(down)
