"""What a practice site can be told to get wrong."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Any

from solver.errors import InputError
from solver.modes import DEFAULT_GAMES


@dataclass(frozen=True)
class Fault:
    summary: str
    outcome: str = "won"  # how a sound bot's game ends: won, error or blocked
    games: tuple[str, ...] = DEFAULT_GAMES  # the sites on which it changes anything


FAULTS = {
    "slow_load": Fault("Every load of the page takes 3 s."),
    "server_error": Fault("The first load gets a 500."),
    "dropped_connection": Fault("The first load is cut off part-way."),
    "late_dialog": Fault("The site's own help opens in the middle of a word."),
    "unknown_dialog": Fault("An offer opens in the middle of a word. Escape closes it."),
    "stubborn_dialog": Fault("An offer opens that only its close button closes."),
    "dropped_keys": Fault("Three of the first 20 letters typed are lost."),
    "refused_words": Fault("The first two guesses that are not answers are refused for good."),
    "renamed_classes": Fault(
        "Class names change; labels and ids stay.", games=("wordle", "quordle")
    ),
    "menu": Fault("The first load lands on the menu of modes.", games=("quordle",)),
    "midnight": Fault("The next day's puzzle comes after two guesses.", games=("quordle",)),
    "challenge": Fault("A challenge page, until a person presses its button.", "blocked"),
    "outage": Fault("Every load gets a 503.", "error"),
    "paywall": Fault("An offer opens that only buying closes.", "error"),
    "drift": Fault("The board's markup changes past recognition.", "error"),
}

_RENAMES = {
    "renamed_classes": {
        r"(-module_[A-Za-z]+__)\w{5}": r"\1r3Nam",
        r"quordle-(box|guess-row|key)": r"qd-\1",
        r"bg-(box|zinc)-": r"tone-\1-",
    },
    "drift": {
        r"(Tile|Row|Board)-module_": r"moved\1_",
        r"data-(testid=\"tile\"|state|animation)": r"data-moved-\1",
        r"aria-roledescription|role=\"(group|img|table|row|cell)\"": "data-moved",
        r"aria-label=\"(Row|Game Board)": r'title="\1',
        r"quordle-(box|guess-row)": r"moved-\1",
        r"small_|mid_|columnMarker|rowMarker|squaresDiv|lettersDiv|remainingNumber": r"moved\g<0>",
    },
}
_DIALOGS = ("late_dialog", "unknown_dialog", "stubborn_dialog", "paywall")


def check_faults(names: Collection[str]) -> None:
    for name in names:
        if name not in FAULTS:
            raise InputError(f"Unknown fault {name!r}. The faults are {', '.join(FAULTS)}.")


def renamed(page: str, faults: Collection[str]) -> str:
    """The page, with its styles and scripts, after any faults that change markup."""
    for fault, renames in _RENAMES.items():
        if fault in faults:
            for pattern, replacement in renames.items():
                page = re.sub(pattern, replacement, page)
    return page


def key_faults(faults: Collection[str], random: Random) -> dict[str, Any]:
    """Which letters, counted from a page's first, are lost or open a dialog instead."""
    dialogs = [name for name in _DIALOGS if name in faults]
    moments = random.sample(range(10), len(dialogs))
    return {
        "dialogAt": dict(zip(moments, dialogs, strict=True)),
        "lost": random.sample(range(20), 3) if "dropped_keys" in faults else [],
    }
