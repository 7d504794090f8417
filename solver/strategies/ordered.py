from solver.strategies.one_board import BoardPolicy


class Ordered(BoardPolicy):
    """Play several boards in order."""

    def cost(self, candidates: int) -> int:
        return 0
