from solver.strategies.one_board import BoardPolicy


class Fewest(BoardPolicy):
    """Of several boards, play the one with the fewest candidates. This is the default."""

    def cost(self, candidates: int) -> int:
        return candidates
