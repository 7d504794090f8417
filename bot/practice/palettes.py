"""The colours of the redesigns."""

from dataclasses import dataclass, replace
from random import Random

Colour = tuple[int, int, int]  # hue, saturation and lightness

_WHITE, _BLACK = (0, 0, 100), (220, 15, 12)
_ORANGE, _BLUE = (21, 88, 56), (209, 84, 66)
_MOST_HUE_SHIFT, _MOST_LIGHTNESS_SHIFT = 6, 4


@dataclass(frozen=True)
class Palette:
    page: Colour
    text: Colour
    line: Colour  # borders, and keys that have no colour yet
    blank: Colour  # a tile that is not scored
    absent: Colour
    present: Colour
    correct: Colour
    scored_text: Colour = _WHITE


_LIGHT = Palette(_WHITE, _BLACK, (214, 9, 83), _WHITE, (200, 2, 48), (48, 55, 52), (115, 30, 50))
_NIGHT, _FOG, _SOOT = (240, 4, 8), (220, 10, 88), (220, 10, 15)
_DARK = Palette(_NIGHT, _WHITE, (220, 3, 42), _NIGHT, (240, 2, 24), (49, 52, 46), (115, 30, 42))

PALETTES = {
    "light": _LIGHT,
    "dark": _DARK,
    "slate": replace(_LIGHT, absent=(215, 20, 62), present=(48, 92, 47), correct=(142, 70, 42)),
    "light contrast": replace(_LIGHT, present=_BLUE, correct=_ORANGE),
    "dark contrast": replace(_DARK, present=_BLUE, correct=_ORANGE),
    # In these two an absent tile has the page's own colour.
    "light flat": Palette(
        _FOG, _BLACK, (220, 8, 70), _WHITE, _FOG, (50, 95, 62), (135, 55, 58), _BLACK
    ),
    "dark flat": replace(_DARK, page=_SOOT, blank=(220, 8, 32), absent=_SOOT),
}


def shifted(palette: Palette, random: Random) -> Palette:
    """No two designs have quite the same green and yellow."""

    def shift(colour: Colour) -> Colour:
        hue, saturation, lightness = colour
        hue += random.randint(-_MOST_HUE_SHIFT, _MOST_HUE_SHIFT)
        lightness += random.randint(-_MOST_LIGHTNESS_SHIFT, _MOST_LIGHTNESS_SHIFT)
        return hue, saturation, lightness

    return replace(palette, present=shift(palette.present), correct=shift(palette.correct))
