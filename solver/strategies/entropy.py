from solver.lexicon import Lexicon
from solver.position import Position
from solver.strategies.base import Strategy
from solver.strategies.one_board import choose_board
from solver.strategies.splits import splits_of

_ALL_BUT_CERTAIN = 0.9


class Entropy(Strategy):
    """The word whose reply tells the most, looking one guess ahead."""

    kinds = ("boards",)

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        board = choose_board(position, lexicon)
        splits = splits_of(board, board.possible, lexicon.weights[board.possible])
        # Information is worth nothing on the last guess, and little once one word stands out.
        if board.position.guesses_left == 1 or splits.chance.max() >= _ALL_BUT_CERTAIN:
            return splits.best_by(count, splits.chance, splits.entropy)
        return splits.best_by(count, splits.entropy)
