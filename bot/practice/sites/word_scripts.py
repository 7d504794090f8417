"""The pieces of the scripts that carry a site's word lists."""

import json
from collections.abc import Iterable
from random import Random

from bot.practice.banks import bank
from solver.words import shipped_lists


def other_words() -> list[str]:
    """The accepted words that are no answers, in alphabetical order."""
    return sorted(shipped_lists().accepted - bank("classic"))


def shuffled_answers() -> list[str]:
    answers = sorted(bank("classic"))
    return Random("script").sample(answers, len(answers))


def as_array(words: Iterable[str]) -> str:
    return json.dumps(list(words), separators=(",", ":"))


def as_string(words: Iterable[str]) -> str:
    return json.dumps(" ".join(words))
