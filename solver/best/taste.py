"""Of words that play about equally well, a person would take the familiar one."""

import numpy as np

from solver.best.estimate import Weights
from solver.lexicon import Lexicon
from solver.reply_table import Indices

# What the most obscure word is charged, in guesses. The word that is played may give up next to
# nothing; the others only offer a choice.
_CHARGE_AS_FIRST, _CHARGE_AS_OTHER = 0.015, 0.1
# Closed lists are for exact results, so there the charge only breaks ties.
_TIE_BREAK = 1e-7
# A person is spared a word that no ordinary dictionary has, for at most this many guesses.
_STRANGE, _NEARLY_EQUAL = 0.7, 0.03


def charges_as_first(lexicon: Lexicon, words: Indices) -> Weights:
    charge = _TIE_BREAK if lexicon.lists.closed else _CHARGE_AS_FIRST
    return charge * lexicon.vocabulary.obscurity[words]


def as_others(lexicon: Lexicon, words: Indices, costs: Weights) -> Indices:
    """The order in which to offer words that cost this many guesses."""
    charged = costs + _CHARGE_AS_OTHER * lexicon.vocabulary.obscurity[words]
    return np.argsort(charged.round(9), kind="stable")


def lead_for_person(lexicon: Lexicon, first: int, words: Indices, costs: Weights) -> int:
    """The word to advise when the bot would play `first`, which is one of `words`."""
    is_strange = lexicon.vocabulary.obscurity[words] > _STRANGE
    place = np.flatnonzero(words == first)[0]
    rivals = ~is_strange & (costs <= costs[place] + _NEARLY_EQUAL)
    if lexicon.lists.closed or not is_strange[place] or not rivals.any():
        return first
    return int(words[rivals][as_others(lexicon, words[rivals], costs[rivals])[0]])


def joined(*rankings: Indices) -> Indices:
    """One after another, with no word twice."""
    return np.array(list(dict.fromkeys(np.concatenate(rankings).tolist())))
