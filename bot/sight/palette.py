"""What each painted colour means, from its hue and from the scoring rule."""

from collections.abc import Callable, Collection, Mapping
from colorsys import rgb_to_hsv
from functools import cache
from itertools import product

from solver.scoring import ABSENT, EXACT, MISPLACED

Meanings = Mapping[int, int]  # a reply's colour for each fill

# Where each family of hues ends, in degrees.
_HUES = {12: "red", 31: "orange", 38: "amber", 68: "yellow", 182: "green", 255: "blue"} | {
    335: "purple",
    360: "red",
}
# How unusual it is for a strong colour of a family to mean absent, misplaced and exact.
_SURPRISE = {
    "grey": (0, 12, 12),
    "green": (9, 5, 0),
    "yellow": (9, 0, 5),
    "amber": (8, 0, 1),
    "orange": (8, 0.5, 0.3),  # exact in the high-contrast themes
    "blue": (3, 1, 2.2),
    "purple": (3, 1, 2.5),
    "red": (1.5, 2, 3),
}
_SHARED_MEANING = 4  # the surprise of two families that mean the same
_WIDEST_DOUBT = 4.5  # The rule may overrule the hues, but never swap green and yellow.
_STRONG = 40  # chroma, of 255
_COLOURLESS, _SLATE = 18, 62
MOST_FAMILIES = 5


def channels_of(fill: int) -> tuple[int, int, int]:
    return fill >> 16, fill >> 8 & 255, fill & 255


def _chroma(fill: int) -> int:
    return max(channels_of(fill)) - min(channels_of(fill))


@cache
def family_of(fill: int) -> str:
    hue = 360 * rgb_to_hsv(*channels_of(fill))[0]
    family = next(name for end, name in _HUES.items() if hue <= end)
    return (
        "grey"
        if _chroma(fill) < (_SLATE if family in ("blue", "purple") else _COLOURLESS)
        else family
    )


def is_strong(fill: int) -> bool:
    return _chroma(fill) >= _STRONG


def is_signal(fill: int) -> bool:
    """Whether only a scored tile is likely to have this fill."""
    return is_strong(fill) and family_of(fill) in ("green", "yellow")


def is_usual(meanings: Meanings) -> bool:
    usual = {"grey": ABSENT, "yellow": MISPLACED, "green": EXACT}
    return all(usual.get(family_of(fill)) == colour for fill, colour in meanings.items())


def meanings_of(fills: Collection[int], obeys_rule: Callable[[Meanings], bool]) -> Meanings:
    """The least surprising meanings that some answer could explain, or else the least of all."""
    kinds = {fill: (family_of(fill), is_strong(fill)) for fill in fills}
    ranked = _ranked(tuple(sorted(set(kinds.values()))))
    choices = [{fill: choice[kind] for fill, kind in kinds.items()} for choice in ranked]
    return next(filter(obeys_rule, choices), choices[0]) if choices[1:] else choices[0]


Kind = tuple[str, bool]  # a family, and whether the colour is strong


@cache
def _ranked(kinds: tuple[Kind, ...]) -> list[dict[Kind, int]]:
    def surprise(choice: dict[Kind, int]) -> float:
        total = 0.0
        for (family, strong), colour in choice.items():
            # A faint tint may be the theme's own grey.
            total += _SURPRISE[family][colour] * (1 if strong or colour != ABSENT else 0.2)
        uses = {(family, colour) for (family, _), colour in choice.items()}
        return total + _SHARED_MEANING * (len(uses) - len(set(choice.values())))

    colours = product((ABSENT, MISPLACED, EXACT), repeat=len(kinds))
    choices = sorted((dict(zip(kinds, each, strict=True)) for each in colours), key=surprise)
    return [choice for choice in choices if surprise(choice) < surprise(choices[0]) + _WIDEST_DOUBT]
