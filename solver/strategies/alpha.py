from solver.reply_table import Indices
from solver.strategies.one_board import Board, CandidateScorer


class Alpha(CandidateScorer):
    """The candidates in alphabetical order."""

    def scores(self, board: Board) -> Indices:
        return -board.candidates
