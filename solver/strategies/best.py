from solver.decency import decent
from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.strategies.base import Strategy
from solver.words import OFFENSIVE


class Best(Strategy):
    """Fewest expected guesses, a loss avoided first."""

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        planner = planner_for(position.mode)
        words = planner.rank(position, lexicon, count)
        if kept := decent(words, position, lexicon):
            return kept
        more = planner.rank(position, lexicon, count + len(OFFENSIVE))
        return decent(more, position, lexicon)[:count] or words

    def advise(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        return planner_for(position.mode).rank(position, lexicon, count, for_person=True)
