from solver.strategies.one_board import BoardPolicy


class Most(BoardPolicy):
    """On Quordle, play the board with the most candidates."""

    def cost(self, candidates: int) -> int:
        return -candidates
