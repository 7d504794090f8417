"""Word lists in a script that does not name them: the answers are told by what they hold."""

import re
from itertools import pairwise

from bot.selectors import Pattern
from solver.words import WordLists, shipped_lists


def lists_among(pattern: Pattern, script: str, fallback: WordLists) -> WordLists | None:
    arrays = [re.findall(r"[a-z]{5}", found["words"].lower()) for found in pattern.all_in(script)]
    if not arrays:
        return None
    accepted = frozenset(word for array in arrays for word in array)
    everyday = shipped_lists().answers
    parts = [frozenset(part) for array in arrays for part in _parts_of(array) if len(part) > 100]
    answers = frozenset().union(*(part for part in parts if 2 * len(part & everyday) > len(part)))
    return WordLists(answers or fallback.answers & accepted, accepted)


def _parts_of(words: list[str]) -> tuple[list[str], list[str]]:
    """One array may hold the other words in alphabetical order, then the answers in none."""
    drops = [n for n, (a, b) in enumerate(pairwise(words), start=1) if b < a]
    shuffled = (n for n, later in zip(drops, drops[5:], strict=False) if later - n < 30)
    start = next(shuffled, len(words))
    return words[:start], words[start:]
