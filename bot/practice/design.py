"""A seeded redesign of a page of Wordle boards: all that may change while the game stays."""

from dataclasses import dataclass
from hashlib import blake2s
from random import Random
from typing import Self

from bot.practice.palettes import PALETTES, Palette, shifted

NESTINGS = ("grid", "rows", "table", "faces")  # `faces` are rows of two-faced tiles
SHADOWS = ("none", "none", "game", "tiles")  # `tiles` gives each tile a root inside the game's
OVERLAYS = ("help", "menu", "consent")
_TILE_PIXELS = {1: (44, 62), 4: (28, 40), 32: (22, 30)}  # by the most boards


@dataclass(frozen=True)
class Design:
    nesting: str
    shadow: str
    framed: bool
    palette_name: str
    palette: Palette
    inline_colours: bool
    font: str
    lower_case: bool  # the text is in lower case, and a style shows it in capitals
    size: int
    radius: str
    gap: int
    board_gap: int  # with none, boards touch
    columns: int
    grows: bool  # rows are added as they are played
    stagger: int  # milliseconds from one tile's colour to the next. Keys are lost meanwhile
    refusal: str
    overlays: tuple[str, ...]  # from the bottom up
    control: str  # the element of every button
    help_closer: str  # its label, or none if a click anywhere closes the help
    escape_closes: bool
    play_label: str
    reject_label: str

    @classmethod
    def drawn(cls, seed: int | str, boards: int) -> Self:
        random = Random(f"design {seed}")
        pick, palette = random.choice, random.choice(list(PALETTES))
        sizes = next(sizes for most, sizes in _TILE_PIXELS.items() if boards <= most)
        return cls(
            nesting=pick(NESTINGS),
            shadow=pick(SHADOWS),
            framed=random.random() < 0.25,
            palette_name=palette,
            palette=shifted(PALETTES[palette], random),
            inline_colours=pick((False, True)),
            font=pick(("sans-serif", "serif", "monospace")),
            lower_case=pick((False, True)),
            radius=pick(("0", "0", "4px", "22%", "50%")),
            gap=pick((1, 2, 4, 6)),
            board_gap=pick((0, 12, 28)),
            stagger=pick((0, 100, 250)),
            refusal=pick(("notice", "border", "clear")),
            overlays=tuple(name for name in OVERLAYS if random.random() < 0.5),
            control=pick(("button", "button", "div")),
            help_closer=pick(("\N{MULTIPLICATION SIGN}", "Got it", "Close", "")),
            escape_closes=pick((False, True)),
            play_label=pick(("Play", "Start", "Daily puzzle", "Play today's game")),
            reject_label=pick(("Reject all", "Decline", "No thanks", "Necessary cookies only")),
            grows=random.random() < 0.3 and boards > 4,
            columns=min(boards, pick((2, 4) if boards <= 4 else (4, 6))),
            size=random.randint(*sizes),
        )


def alias(name: str, seed: int | str) -> str:
    """A class or id that keeps nothing of `name`."""
    return "n" + blake2s(f"{seed} {name}".encode(), digest_size=4).hexdigest()
