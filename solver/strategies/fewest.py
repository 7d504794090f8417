from solver.strategies.one_board import BoardPolicy


class Fewest(BoardPolicy):
    """On Quordle, play the board with the fewest candidates. This is the default."""

    def cost(self, candidates: int) -> int:
        return candidates
