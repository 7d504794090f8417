import numpy as np

from solver.lexicon import Lexicon
from solver.position import Position
from solver.strategies.base import Composite
from solver.strategies.english import commonness

_FAVOURITES = 10


class Chain(Composite):
    """The word with the lowest sum of ranks in the children, whose order does not matter."""

    takes_several = True

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        rankings = [child.rank(position, lexicon, len(lexicon.words)) for child in self.children]
        # One list for all: the words that every child ranks, and each child's favourites.
        shared = set(rankings[0]).intersection(*rankings[1:])
        words = sorted(shared.union(*(ranking[:_FAVOURITES] for ranking in rankings)))
        # Whole ranks sum exactly, and dividing them all by the list's length changes no order.
        totals = np.sum([_ranks(words, ranking) for ranking in rankings], axis=0)
        letters = lexicon.letters[[lexicon.index[word] for word in words]]
        return [words[i] for i in np.lexsort((-commonness(letters), totals))[:count]]


def _ranks(words: list[str], ranking: list[str]) -> list[int]:
    """Each word's place among `words`. One that the child would not play comes last."""
    ranks = dict.fromkeys(words, len(words))
    ranks.update((word, rank) for rank, word in enumerate(filter(ranks.__contains__, ranking)))
    return list(ranks.values())
