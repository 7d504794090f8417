"""Make sense of a clone that scores repeated letters in a way of its own."""

from dataclasses import replace

import numpy as np

from bot.sight.fit import loosely_fitting
from solver.boards import BoardsPosition
from solver.lexicon import Lexicon
from solver.scoring import score

_ODDS_OF_OWN_RULE = 0.2


def mended(position: BoardsPosition, lexicon: Lexicon) -> BoardsPosition:
    """Each open board, scored by the usual rule against the word that best explains it."""
    if all(len(set(guess)) == len(guess) for guess in position.guesses):
        return position
    replies = list(position.replies)
    for board in position.unsolved:
        rows = position.rows(board)
        words = loosely_fitting(lexicon.letters, rows)
        if not rows or not lexicon.weights[words].any():
            continue
        scored = [tuple(score(guess, word) for guess, _ in rows) for word in lexicon.spell(words)]
        odds = np.where([each == replies[board] for each in scored], 1, _ODDS_OF_OWN_RULE)
        replies[board] = scored[int(np.argmax(odds * lexicon.weights[words]))]
    return replace(position, replies=tuple(replies))
