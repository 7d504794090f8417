import numpy as np

from solver.strategies.english import PAIR_SHARES, Scores
from solver.strategies.one_board import CandidateScorer, OpenBoard


class Bigram(CandidateScorer):
    """The candidate whose four letter pairs are commonest in English."""

    def scores(self, board: OpenBoard) -> Scores:
        return np.asarray(PAIR_SHARES[board.letters[:, :-1], board.letters[:, 1:]].sum(axis=1))
