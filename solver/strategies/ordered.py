from solver.strategies.one_board import BoardPolicy


class Ordered(BoardPolicy):
    """On Quordle, play the boards in order."""

    def cost(self, candidates: int) -> int:
        return 0
