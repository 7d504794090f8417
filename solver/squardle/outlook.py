"""What each guess is expected to cost, given the boards that fit a position."""

from functools import cached_property

import numpy as np

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.squardle.doubt import doubt_after
from solver.squardle.layout import Letters, Weights, codes_of, letters_of
from solver.squardle.moves import MoveCounter
from solver.squardle.rules import SquardlePosition, cursors_of
from solver.squardle.search import USUAL_WORK, BoardSearch

_BOARDS = 10_000
_MOVE_BOARDS, _TRIAL_BOARDS = 1000, 30
_MOVE_WORK = 1_500_000
_HINT_PAIRS = 2_000_000  # guesses times boards
_LEAST_SHORTLIST = 100
_OPENER_EFFORT = 2
# A bit of doubt costs this many guesses, divided by the moves that are left to dispel it for free.
_DOUBT_COST = 0.35
_OWN_WORD_BONUS = 2e-5  # breaks ties: an answer reads better, and the site is sure to take it


class Outlook:
    """A guess costs itself, the moves left if the board were then revealed, and the doubt left."""

    def __init__(self, position: SquardlePosition, lexicon: Lexicon) -> None:
        self._position, self._lexicon = position, lexicon
        self._effort = 1 if position.turns else _OPENER_EFFORT
        self._playable = lexicon.letters[lexicon.playable]
        self._search = BoardSearch(position, lexicon.letters, lexicon.weights)
        wanted, work = _BOARDS * self._effort, USUAL_WORK * self._effort
        try:
            self._boards = self._search.boards(wanted, work=work)
        except ContradictionError:
            # The site never hides a word twice, but a board that someone made up may.
            self._boards = self._search.boards(wanted, work=work, distinct=False)

    @cached_property
    def ranking(self) -> dict[str, float]:
        """The most promising words and their costs, best first."""
        lexicon, chances = self._lexicon, self._boards.chances
        playable = np.flatnonzero(lexicon.playable)
        row = cursors_of(self._position.mode).index(self._position.cursor)
        own = self.word_chances(row) + self.word_chances(row + self._position.mode.words // 2)
        moves = self._playable_moves - _OWN_WORD_BONUS * own[playable]
        order = np.lexsort((-lexicon.weights[playable], moves))
        # A word that trails by more than all the doubt is worth cannot come first.
        reach = moves.min() - self._bit_cost * (chances @ np.log2(chances))
        affordable = _HINT_PAIRS * self._effort**2 // len(chances)
        order = order[: max(min(affordable, int((moves <= reach).sum())), _LEAST_SHORTLIST)]
        words = playable[order]
        costs = self._costs(lexicon.letters[words], moves[order])
        best = np.argsort(costs, kind="stable")[:_LEAST_SHORTLIST]
        return {lexicon.words[words[place]]: float(costs[place]) for place in best}

    def cost_of(self, word: str) -> float:
        guesses = letters_of([word])
        return float(self._costs(guesses, self._moves(guesses))[0])

    def word_chances(self, line: int) -> Weights:
        """Exact if every board is listed; else all words that the crossings allow get a share."""
        boards, beliefs = self._boards, self._search.beliefs
        codes = codes_of(self._lexicon.letters)
        seen = np.searchsorted(codes, codes_of(boards.letters[:, self._search.layout.lines[line]]))
        chances = np.bincount(seen, boards.chances, len(codes))
        if not boards.complete:
            chances[beliefs.words[line]] += beliefs.chances[line] * boards.chances.min()
        return np.asarray(chances / chances.sum())

    def _costs(self, guesses: Letters, moves: Weights) -> Weights:
        boards = self._boards
        doubt = doubt_after(guesses, boards.letters, boards.chances, self._position.cursor)
        # Rounding keeps float noise from deciding between equals.
        return np.round(1 + moves + self._bit_cost * (doubt + boards.hidden_bits), 9)

    @cached_property
    def _counter(self) -> MoveCounter:
        return MoveCounter(self._position, self._playable)

    @cached_property
    def _playable_moves(self) -> Weights:
        return self._moves(self._playable)

    @cached_property
    def _bit_cost(self) -> float:
        return _DOUBT_COST / max(float(self._playable_moves.min()), 1)

    @cached_property
    def _move_sample(self) -> tuple[Letters, Weights]:
        """Fewer boards where a trial shows that their moves are slow to count."""
        trial = self._boards.thinned(_TRIAL_BOARDS)
        work = self._counter.moves_after(self._playable, *trial)[1]
        affordable = max(_MOVE_WORK * len(trial[0]) // (work + 1), _TRIAL_BOARDS)
        return self._boards.thinned(min(_MOVE_BOARDS, affordable) * self._effort**2)

    def _moves(self, guesses: Letters) -> Weights:
        return self._counter.moves_after(guesses, *self._move_sample)[0]
