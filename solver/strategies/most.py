from solver.strategies.one_board import BoardPolicy


class Most(BoardPolicy):
    """Of several boards, play the one with the most candidates."""

    def cost(self, candidates: int) -> int:
        return -candidates
