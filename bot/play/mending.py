"""Make sense of a clone that scores repeated letters in a way of its own."""

from dataclasses import replace

import numpy as np

from bot.sight.fit import loosely_fitting
from solver.boards import BoardsPosition
from solver.lexicon import Lexicon
from solver.scoring import ABSENT, colours_of, score

_ODDS_OF_OWN_RULE = 0.2
_SLIM_ODDS = 1e-9  # A word that fits only loosely is then the last resort.


def mended(position: BoardsPosition, lexicon: Lexicon) -> BoardsPosition:
    """Each open board, scored by the usual rule against the word that best explains it."""
    if all(len(set(guess)) == len(guess) for guess in position.guesses):
        return position
    odds_of_own_rule = _SLIM_ODDS if _counts_copies(position) else _ODDS_OF_OWN_RULE
    replies = list(position.replies)
    for board in position.unsolved:
        rows = position.rows(board)
        words = loosely_fitting(lexicon.letters, rows)
        if not rows or not lexicon.weights[words].any():
            continue
        scored = [tuple(score(guess, word) for guess, _ in rows) for word in lexicon.spell(words)]
        odds = np.where([each == replies[board] for each in scored], 1, odds_of_own_rule)
        replies[board] = scored[int(np.argmax(odds * lexicon.weights[words]))]
    return replace(position, replies=tuple(replies))


def _counts_copies(position: BoardsPosition) -> bool:
    """Whether the page has left a letter grey beside a coloured copy, as the usual rule does."""
    for board in range(len(position.replies)):
        for guess, reply in position.rows(board):
            found = {
                (c, colour != ABSENT) for c, colour in zip(guess, colours_of(reply), strict=True)
            }
            if len(found) > len(set(guess)):
                return True
    return False
