"""Choose a word for Squardle."""

import zlib
from functools import lru_cache

import numpy as np

from solver.lexicon import Lexicon
from solver.planner import Candidates
from solver.squardle.outlook import Outlook
from solver.squardle.rules import SquardlePosition

_METHOD = 2  # part of the stored openers' name: raise it when the ranking changes

# Advice asks several questions about one position.
_outlook = lru_cache(maxsize=4)(Outlook)


def rank(position: SquardlePosition, lexicon: Lexicon, count: int) -> list[str]:
    return list(_ranking(position, lexicon))[:count]


def expected_guesses(position: SquardlePosition, lexicon: Lexicon, word: str) -> float:
    cost = _ranking(position, lexicon).get(word)
    if cost is None:
        cost = _outlook(position, lexicon).cost_of(word)
    return round(cost, 4)  # drops the tie-breaks


def candidates(position: SquardlePosition, lexicon: Lexicon) -> list[Candidates]:
    found = []
    for chances in map(_outlook(position, lexicon).word_chances, range(position.mode.words)):
        words = np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]
        shares = chances[words]
        found.append(Candidates(tuple(lexicon.words[w] for w in words), tuple(shares.tolist())))
    return found


def _ranking(position: SquardlePosition, lexicon: Lexicon) -> dict[str, float]:
    if position.turns:
        return _outlook(position, lexicon).ranking
    # Under --closed, refusing a word that is no answer leaves the lexicon's own key as it was.
    refused = zlib.crc32(lexicon.playable.tobytes())
    name = f"squardle-openers-{_METHOD}-{position.mode.words}-{refused:x}"
    return dict(lexicon.remember(name, lambda: list(_outlook(position, lexicon).ranking.items())))
