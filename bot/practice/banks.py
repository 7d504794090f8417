"""The practice sites' word lists, all cut from the shipped dictionary."""

from functools import cache
from random import Random

from solver.modes import Mode
from solver.words import WordLists, plausibility, shipped_lists

_BLACKLIST_SIZE = 40
_PLAUSIBILITY_BY_BANK = {"chill": (1.0, 1.0), "extreme": (0.5, 0.9)}


@cache
def bank(name: str) -> frozenset[str]:
    if name not in _PLAUSIBILITY_BY_BANK:
        return shipped_lists().answers
    low, high = _PLAUSIBILITY_BY_BANK[name]
    return frozenset(word for word, value in plausibility().items() if low <= value <= high)


@cache
def blacklist() -> frozenset[str]:
    """Words that Quordle lists as answers but never draws."""
    return frozenset(Random("blacklist").sample(sorted(bank("classic")), _BLACKLIST_SIZE))


def lists_of(mode: Mode) -> WordLists:
    """The words that the mode draws from, and those that it takes as guesses."""
    barred = blacklist() if mode.game == "quordle" else frozenset()
    return WordLists(bank(mode.bank) - barred, shipped_lists().accepted)
