from random import Random

from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.squardle.rules import SquardlePosition, column_squares, lines_of, row_squares
from solver.strategies.base import Strategy
from solver.strategies.one_board import choose_board


class Shuffle(Strategy):
    """The candidates in a shuffled order, seeded by the position."""

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        if isinstance(position, SquardlePosition):
            words = _candidates_at_cursor(position, lexicon)
        else:
            words = [lexicon.words[word] for word in choose_board(position, lexicon).candidates]
        Random(str(position.boards_as_turns())).shuffle(words)
        return words[:count]


def _candidates_at_cursor(position: SquardlePosition, lexicon: Lexicon) -> list[str]:
    crossing = row_squares(position.cursor), column_squares(position.cursor)
    by_line = planner_for(position.mode).candidates(position, lexicon)
    words = {
        word
        for line, candidates in zip(lines_of(position.mode), by_line, strict=True)
        if line in crossing and position.open_squares.intersection(line)
        for word in candidates.words
    }
    return sorted(words & lexicon.lists.answers or words)
