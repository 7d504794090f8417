"""The boards and guesses that each site's page last showed, for the commands that open no page."""

from bot.support.cache import DiskCache
from solver.modes import Mode

Shapes = frozenset[tuple[str, int, int]]  # a mode's name, its boards and its guesses


def seen_shapes() -> Shapes:
    return frozenset(map(tuple, DiskCache("sites").get("shapes") or ()))


def remember_shape(mode: Mode) -> None:
    others = [shape for shape in seen_shapes() if shape[0] != str(mode)]
    DiskCache("sites")["shapes"] = sorted([*others, (str(mode), mode.words, mode.budget)])
