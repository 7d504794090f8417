import numpy as np

from solver.strategies.english import ALPHABET, SLOTS, Scores
from solver.strategies.one_board import CandidateScorer, OpenBoard


class SlotFrequency(CandidateScorer):
    """The candidate whose letters are commonest, slot by slot, among the candidates."""

    ties_by_alphabet = True

    def scores(self, board: OpenBoard) -> Scores:
        placed = board.letters + SLOTS * ALPHABET
        return np.asarray(np.bincount(placed.ravel())[placed].sum(axis=1))
