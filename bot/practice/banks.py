"""The practice sites' answers, all cut from the shipped dictionary."""

from functools import cache

from solver.words import plausibility, shipped_lists

_PLAUSIBILITY_BY_BANK = {"chill": (1.0, 1.0), "extreme": (0.5, 0.9)}


@cache
def bank(name: str) -> frozenset[str]:
    if name not in _PLAUSIBILITY_BY_BANK:
        return shipped_lists().answers
    low, high = _PLAUSIBILITY_BY_BANK[name]
    return frozenset(word for word, value in plausibility().items() if low <= value <= high)
