from solver.reply_table import Indices
from solver.strategies.one_board import CandidateScorer, OpenBoard


class Alpha(CandidateScorer):
    """The candidates in alphabetical order."""

    def scores(self, board: OpenBoard) -> Indices:
        return -board.candidates
