"""What a practice site can be told to get wrong."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from solver.errors import InputError


@dataclass(frozen=True)
class Fault:
    summary: str
    outcomes: tuple[str, ...] = ("won",)  # how a sound bot's game may end: won, error or blocked
    everywhere: bool = True  # else only on the sites that name it as their own


_special = partial(Fault, everywhere=False)
_ERROR, _EITHER = ("error",), ("won", "error")

FAULTS = {
    # Loading the page.
    "slow_load": Fault("Every load of the page takes 3 s."),
    "server_error": Fault("The first load gets a 500."),
    "dropped_connection": Fault("The first load is cut off part-way."),
    "passing_check": Fault("A 403 check of the browser, which passes by itself in 4 s."),
    "challenge": Fault("A challenge page, until a person presses its button.", ("blocked",)),
    "outage": Fault("Every load gets a 503.", _ERROR),
    "error_page": Fault("Every load gets an error page with status 200.", _ERROR),
    "sign_in": Fault("Every load is redirected to a sign-in form.", ("error", "blocked")),
    "old_puzzle": _special("Today's address shows the puzzle of three days ago.", _EITHER),
    "two_arrays": _special("The script holds two arrays: other words, then answers."),
    # Reaching the board.
    "menu": _special("The first load lands on the menu of modes."),
    "no_direct_load": _special("Classic opens only from the menu. Its own address shows no game."),
    "weekly_locked": _special("Weekly goes back to the menu until Classic is won.", _EITHER),
    "buy_button": _special('A "Buy now" button carries the test id of "Continue".'),
    "long_advert": _special("The advert's way out works after 50 s."),
    "consent_frame": Fault("A consent frame with no role keeps taking the focus."),
    "focused_form": Fault("A newsletter's field has the focus, and gets the keys."),
    # Typing.
    "late_dialog": Fault("The site's own help opens in the middle of a word."),
    "unknown_dialog": Fault("An offer opens in the middle of a word. Escape closes it."),
    "stubborn_dialog": Fault("An offer opens that only its close button closes."),
    "paywall": Fault("An offer opens that only buying closes.", _ERROR),
    "stuck_dialog": Fault("A dialog that never closes holds an answer in lower case.", _ERROR),
    "dropped_keys": Fault("Three of the first 20 letters typed are lost."),
    "fast_keys_lost": Fault("A key within 50 ms of the last one taken is lost, at any pace."),
    # Entering a guess.
    "refused_words": Fault("The first two guesses that are not answers are refused for good."),
    "late_row": Fault("The row is cleared at Enter, and the scored one is drawn 1.5 s later."),
    "dropped_guess": Fault("The second guess is cleared in silence, once, and costs no turn."),
    "reload_at_enter": Fault("The page reloads at the second guess, once, and does not take it."),
    "reload_after_enter": Fault("The page takes the second guess, and reloads before showing it."),
    "midnight": _special("The next day's puzzle comes after two guesses."),
    # Reading the board.
    "renamed_classes": _special("Class names change; labels and ids stay."),
    "drift": Fault("The board's markup changes past recognition. Its look stays."),
    "no_colours": Fault("Guesses cost turns, but their colours never show.", _ERROR),
}

_DIALOGS = ("late_dialog", "unknown_dialog", "stubborn_dialog", "paywall", "stuck_dialog")


def check_faults(names: Collection[str]) -> None:
    for name in names:
        if name not in FAULTS:
            raise InputError(f"Unknown fault {name!r}. The faults are {', '.join(FAULTS)}.")


def key_faults(faults: Collection[str], random: Random) -> dict[str, Any]:
    """Which letters, counted from a page's first, are lost or open a dialog instead."""
    dialogs = [name for name in _DIALOGS if name in faults]
    moments = random.sample(range(10), len(dialogs))
    return {
        "dialogAt": dict(zip(moments, dialogs, strict=True)),
        "lost": random.sample(range(20), 3) if "dropped_keys" in faults else [],
    }
