import numpy as np

from solver.strategies.english import Scores, letters_held
from solver.strategies.one_board import CandidateScorer, OpenBoard


class Frequency(CandidateScorer):
    """The candidate whose distinct letters are commonest among the candidates."""

    ties_by_alphabet = True

    def scores(self, board: OpenBoard) -> Scores:
        held = letters_held(board.letters)
        return held @ np.bincount(board.letters.ravel(), minlength=held.shape[1])
