"""Choose a word for Squardle."""

import zlib
from functools import lru_cache

import numpy as np

from solver.lexicon import Lexicon
from solver.planner import Candidates
from solver.squardle.layout import LETTERS, letters_of
from solver.squardle.outlook import Outlook
from solver.squardle.rules import SIDE, SquardlePosition

_METHOD = 1  # part of the stored openers' name: raise it when the ranking changes

# Advice asks several questions about one position.
_outlook = lru_cache(maxsize=4)(Outlook)


def rank(position: SquardlePosition, lexicon: Lexicon, count: int) -> list[str]:
    return list(_ranking(position, lexicon))[:count]


def expected_guesses(position: SquardlePosition, lexicon: Lexicon, word: str) -> float:
    cost = _ranking(position, lexicon).get(word)
    if cost is None:
        cost = float(_outlook(position, lexicon).cost_of(letters_of([word]))[0])
    return round(cost, 4)  # drops the tie-break


def candidates(position: SquardlePosition, lexicon: Lexicon) -> list[Candidates]:
    """Exact if every board could be listed; else each word that its crossings still allow."""
    outlook = _outlook(position, lexicon)
    boards, beliefs = outlook.boards, outlook.search.beliefs
    places = LETTERS ** np.arange(SIDE)[::-1]
    codes = lexicon.letters @ places
    found = []
    for number, line in enumerate(outlook.search.layout.lines):
        seen = np.searchsorted(codes, boards.letters[:, line] @ places)
        chances = np.bincount(seen, boards.chances, len(codes))
        if not boards.complete:
            chances[beliefs.words[number]] += beliefs.chances[number] * boards.chances.min()
        words = np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]
        shares = chances[words] / chances.sum()
        found.append(Candidates(tuple(lexicon.words[w] for w in words), tuple(shares.tolist())))
    return found


def _ranking(position: SquardlePosition, lexicon: Lexicon) -> dict[str, float]:
    if position.turns:
        return _outlook(position, lexicon).ranking
    # Under --closed, refusing a word that is no answer leaves the lexicon's own key as it was.
    refused = zlib.crc32(lexicon.playable.tobytes())
    name = f"squardle-openers-{_METHOD}-{position.mode.words}-{refused:x}"
    return dict(lexicon.remember(name, lambda: list(_outlook(position, lexicon).ranking.items())))
