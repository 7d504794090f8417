from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.strategies.base import Strategy


class Best(Strategy):
    """Fewest expected guesses, a loss avoided first."""

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        return planner_for(position.mode).rank(position, lexicon, count)
