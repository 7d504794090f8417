import numpy as np

from solver.lexicon import Lexicon
from solver.position import Position
from solver.strategies.base import Strategy
from solver.strategies.one_board import choose_board
from solver.strategies.splits import splits_of


class Minimax(Strategy):
    """The word that leaves the fewest candidates in the worst case."""

    kinds = ("boards",)

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        board = choose_board(position, lexicon)
        splits = splits_of(board, board.candidates, np.ones(len(board.candidates)))
        if board.position.guesses_left == 1:
            return splits.best_by(count, splits.chance, -splits.heaviest)
        return splits.best_by(count, -splits.heaviest)
