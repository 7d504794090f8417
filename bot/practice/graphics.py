"""Squardle's images. They have the real site's file names; the pictures are our own SVG."""

import re
from itertools import cycle
from random import Random

_INK, _PAPER = "#22303c", "#ffffff"
_LETTER_COLOURS = {"": _INK, "white/": _PAPER, "wrong/": "#c2372c"}
_FILLS = {
    "green": "#6fd0a8",
    "white": _PAPER,
    "black": _INK,
    "yellow": "#ffdf6b",
    "red": "#ff9c94",
    "orange": "#ffb25c",
    "gray": "#e6e0d2",
    "solved": "#b4e6cf",
    "note": "#bcd9f5",
}
_PLATE = re.compile(rf"({'|'.join(_FILLS)})(?:d?e?r|2)?(?:(\d)(\d))?")
_GLYPH = re.compile(r"(white/|wrong/|)([a-z])|number_(\d+)")


def draw(name: str) -> str | None:
    if name == "0":
        return _svg("")
    if glyph := _GLYPH.fullmatch(name):
        return _svg(
            '<text x="50" y="50" dy=".35em" text-anchor="middle" font-family="sans-serif" '
            f'font-weight="700" font-size="60" fill="{_LETTER_COLOURS[glyph[1] or ""]}">'
            f"{(glyph[2] or glyph[3]).upper()}</text>"
        )
    if plate := _PLATE.fullmatch(name):
        down, across = int(plate[2] or 0), int(plate[3] or 0)
        return _svg(
            f'<rect x="2" y="2" width="96" height="96" rx="9" fill="{_FILLS[plate[1]]}"/>'
            + "".join(_pip(86, along) for along in _spread(down))
            + "".join(_pip(along, 86) for along in _spread(across))
        )
    return None


def picture_key(seed: int | str) -> list[int]:
    """What a redesigned page scrambles its file names with."""
    return list(Random(f"pictures {seed}").randbytes(16))


def unscrambled(name: str, key: list[int]) -> str:
    """The reverse of `scrambled` in squardle_board.js."""
    codes = (int(pair, 16) for pair in reversed(re.findall("[0-9a-f]{2}", name)))
    return "".join(chr(code ^ mask) for code, mask in zip(codes, cycle(key)))


def _spread(count: int) -> list[int]:
    return [50 + 11 * (2 * index + 1 - count) for index in range(count)]


def _pip(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="7" fill="{_INK}"/>'


def _svg(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
