"""What each guess is expected to cost, given the boards that fit a position."""

from functools import cached_property

import numpy as np

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.squardle.doubt import doubt_after
from solver.squardle.layout import Letters, Weights, bits_of
from solver.squardle.moves import moves_after, patterns_of
from solver.squardle.rules import SquardlePosition, cursors_of
from solver.squardle.search import USUAL_WORK, BoardSearch

_BOARDS = 10_000
_MOVE_BOARDS = {1: 150, 2: 1000}  # by the cursor's stride: Weekly's moves take longer to count
_HINT_PAIRS = 2_000_000  # guesses times boards
_LEAST_SHORTLIST = 100
_OPENER_EFFORT = 3
# A bit of doubt costs this many guesses, divided by the moves that are left to dispel it for free.
_DOUBT_COST = 0.35


class Outlook:
    """A guess costs itself, the moves left if the board were then revealed, and the doubt left."""

    def __init__(self, position: SquardlePosition, lexicon: Lexicon) -> None:
        self._position, self._lexicon = position, lexicon
        self._effort = 1 if position.turns else _OPENER_EFFORT
        self.search = BoardSearch(position, lexicon.letters, lexicon.weights)
        wanted, work = _BOARDS * self._effort, USUAL_WORK * self._effort
        try:
            self.boards = self.search.boards(wanted, work=work)
        except ContradictionError:
            # The site never hides a word twice, but a board that someone made up may.
            self.boards = self.search.boards(wanted, work=work, distinct=False)

    @cached_property
    def ranking(self) -> dict[str, float]:
        """The most promising words and their costs, best first."""
        lexicon, chances = self._lexicon, self.boards.chances
        playable = np.flatnonzero(lexicon.playable)
        moves = self._playable_moves
        order = np.lexsort((-lexicon.weights[playable], moves))
        # A word that trails by more than all the doubt is worth cannot come first.
        reach = moves.min() - self._bit_cost * (chances @ np.log2(chances))
        affordable = _HINT_PAIRS * self._effort**2 // len(chances)
        order = order[: max(min(affordable, int((moves <= reach).sum())), _LEAST_SHORTLIST)]
        words = playable[order]
        costs = self._costs(lexicon.letters[words], moves[order])
        best = np.argsort(costs, kind="stable")[:_LEAST_SHORTLIST]
        return {lexicon.words[words[place]]: float(costs[place]) for place in best}

    def cost_of(self, guesses: Letters) -> Weights:
        return self._costs(guesses, self._moves(guesses))

    def _costs(self, guesses: Letters, moves: Weights) -> Weights:
        boards = self.boards
        doubt = doubt_after(guesses, boards.letters, boards.chances, self._position.cursor)
        # Rounding keeps float noise from deciding between equals.
        return np.round(1 + moves + self._bit_cost * (doubt + boards.hidden_bits), 9)

    @cached_property
    def _playable_moves(self) -> Weights:
        return self._moves(self._lexicon.letters[self._lexicon.playable])

    @cached_property
    def _bit_cost(self) -> float:
        return _DOUBT_COST / max(float(self._playable_moves.min()), 1)

    def _moves(self, guesses: Letters) -> Weights:
        position, lexicon = self._position, self._lexicon
        stride = cursors_of(position.mode)[1]
        boards, chances = self.boards.thinned(_MOVE_BOARDS[stride] * self._effort)
        patterns = patterns_of(lexicon.letters[lexicon.playable].tobytes())
        open_squares = bits_of(position.open_squares)
        return moves_after(
            guesses, boards, chances, open_squares, position.cursor, stride, patterns
        )
