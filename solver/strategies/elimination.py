import numpy as np

from solver.reply_table import reply_table
from solver.scoring import REPLY_COUNT, SOLVED, colours_of
from solver.strategies.english import SLOT_SHARES, SLOTS, Scores
from solver.strategies.one_board import CandidateScorer, OpenBoard

# A colour's number is also its weight: 2 for exact, 1 for misplaced.
_COLOURS = np.array([colours_of(reply) for reply in range(REPLY_COUNT)])
_COLOURS[SOLVED] = 0  # A word is not scored against itself.
_ANSWERS_AT_ONCE = 256


class Elimination(CandidateScorer):
    """The candidate that would light up the most valuable tiles of the other candidates."""

    def scores(self, board: OpenBoard) -> Scores:
        words = board.candidates
        totals = np.zeros(len(words), np.int64)
        for answers in np.array_split(words, 1 + len(words) // _ANSWERS_AT_ONCE):
            reply_values = SLOT_SHARES[SLOTS, board.lexicon.letters[answers]] @ _COLOURS.T
            table = reply_table(board.lexicon, answers, words)
            for values, replies in zip(reply_values, table, strict=True):
                totals += values.take(replies)
        return totals
