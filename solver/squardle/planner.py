"""Choose a word for Squardle."""

from functools import lru_cache

import numpy as np

from solver.best.taste import joined, lead_for_person
from solver.lexicon import Lexicon
from solver.planner import Candidates
from solver.squardle.outlook import Outlook
from solver.squardle.rules import SquardlePosition, has_holes

_METHOD = 3  # part of the stored openers' name: raise it when the ranking changes
# An opener's worth shows only in the second guess, which takes minutes to simulate. These did best
# on the daily board, and come first wherever the quick cost agrees that they suit the word list.
_TRIED_OPENERS = ("sarin", "siren", "saner", "sorel")
_TRIED_MARGIN = 0.05

# Advice asks several questions about one position.
_outlook = lru_cache(maxsize=4)(Outlook)


def rank(
    position: SquardlePosition, lexicon: Lexicon, count: int, *, for_person: bool = False
) -> list[str]:
    ranking = _ranking(position, lexicon)
    words = np.array([lexicon.index[word] for word in ranking])
    if for_person and position.turns:
        lead = lead_for_person(lexicon, words[0], words, np.array(list(ranking.values())))
        words = joined(np.array([lead]), words)
    return list(lexicon.spell(words[:count]))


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
    name = f"squardle-openers-{_METHOD}-{position.mode.words}"
    return dict(lexicon.remember(name, lambda: list(_openers(position, lexicon).items())))


def _openers(position: SquardlePosition, lexicon: Lexicon) -> dict[str, float]:
    outlook = _outlook(position, lexicon)
    if not has_holes(position.mode):
        return outlook.ranking
    least = min(outlook.ranking.values())
    playable = [
        w for w in _TRIED_OPENERS if w in lexicon.index and lexicon.playable[lexicon.index[w]]
    ]
    tried = {word: least for word in playable if outlook.cost_of(word) < least + _TRIED_MARGIN}
    return tried | outlook.ranking | tried
