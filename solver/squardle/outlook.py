"""What each guess is expected to cost, given the boards that fit a position."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from solver.best.taste import as_others, charges_as_first
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.squardle.doubt import doubt_after
from solver.squardle.layout import Letters, Numbers, Weights, codes_of, letters_of
from solver.squardle.lookahead import Lookahead
from solver.squardle.moves import MoveCounter
from solver.squardle.retries import retry_odds
from solver.squardle.rules import SquardlePosition, cursors_of, has_holes
from solver.squardle.search import USUAL_WORK, BoardSearch

_BOARDS = 10_000
_MOVE_BOARDS, _TRIAL_BOARDS = 1000, 30
_MOVE_WORK = 1_500_000
_HINT_PAIRS = 2_000_000  # guesses times boards
_LEAST_SHORTLIST = 100
_OPENER_EFFORT = 2
# A bit of doubt costs this many guesses, divided by the moves that are left to dispel it for free.
_DOUBT_COST = 0.3
_NEXT_SHARE = 0.85  # of that cost, the part that the next guess pays
_MOST_PLAYED_OUT, _LOOKAHEAD_WORK = 20, 4_000_000
_OWN_WORD_BONUS = 2e-5  # breaks ties: an answer reads better, and the site is sure to take it


class Outlook:
    """A guess costs itself, the moves left if the board were then revealed, and the doubt left."""

    def __init__(self, position: SquardlePosition, lexicon: Lexicon) -> None:
        self._position, self._lexicon = position, lexicon
        # The daily board has tried openers, so only Weekly's needs a closer look.
        self._effort = 1 if position.turns or has_holes(position.mode) else _OPENER_EFFORT
        self._playable = np.asfortranarray(lexicon.letters[lexicon.playable])  # as moves reads it
        self._search = BoardSearch(position, lexicon.letters, lexicon.weights)
        wanted, work = _BOARDS * self._effort, USUAL_WORK * self._effort
        try:
            boards = self._search.boards(wanted, work=work)
        except ContradictionError:
            # The site never uses an answer twice, but a board that someone made up may.
            boards = self._search.boards(wanted, work=work, distinct=False)
        odds = retry_odds(position.mode, boards.letters, lexicon.letters, lexicon.weights)
        self._boards = replace(boards, chances=boards.chances * odds / (boards.chances @ odds))

    @cached_property
    def ranking(self) -> dict[str, float]:
        """The most promising words and their costs: the one to play, then others to offer."""
        words, costs, _ = self._leaders
        first = np.argmin(costs + self._charges[words])
        order = [first, *as_others(self._lexicon, words, costs + self._charges[words])]
        return {self._lexicon.words[words[place]]: float(costs[place]) for place in order}

    def cost_of(self, word: str) -> float:
        """For a word that is not in the ranking."""
        guesses = letters_of([word])
        return float(self._quick_costs(guesses, self._moves(guesses))[0] + self._leaders[2])

    def word_chances(self, line: int) -> Weights:
        """Exact if every board is listed; else all words that the crossings allow get a share."""
        boards, beliefs = self._boards, self._search.beliefs
        codes = codes_of(self._lexicon.letters)
        seen = np.searchsorted(codes, codes_of(boards.letters[:, self._search.layout.lines[line]]))
        chances = np.bincount(seen, boards.chances, len(codes))
        if not boards.complete:
            chances[beliefs.words[line]] += beliefs.chances[line] * boards.chances.min()
        return np.asarray(chances / chances.sum())

    @cached_property
    def _leaders(self) -> tuple[Numbers, Weights, float]:
        """The shortlist, its costs, and the correction for words that were not played out."""
        words, costs = self._shortlist()
        guesses = self._lexicon.letters[words[:_MOST_PLAYED_OUT]]
        lookahead = Lookahead(self._position, self._playable, *self._move_sample)
        doubts = doubt_after(guesses, *self._move_sample, self._position.cursor)
        corrections = []
        for guess, doubt in zip(guesses, doubts, strict=True):
            corrections.append(lookahead.loss_after(guess) - _NEXT_SHARE * self._bit_cost * doubt)
            if lookahead.work > _LOOKAHEAD_WORK:
                break
        worst = max(corrections)
        costs += corrections + [worst] * (len(words) - len(corrections))
        return words, costs.round(9), worst

    def _shortlist(self) -> tuple[Numbers, Weights]:
        """The words with the least quick costs, in that order."""
        lexicon, chances, moves = self._lexicon, self._boards.chances, self._playable_moves
        playable = np.flatnonzero(lexicon.playable)
        order = np.lexsort((-lexicon.weights[playable], moves + self._charges[playable]))
        # A word that trails by more than all the doubt is worth cannot come first.
        reach = moves.min() - self._bit_cost * (chances @ np.log2(chances))
        affordable = _HINT_PAIRS * self._effort**2 // len(chances)
        order = order[: max(min(affordable, int((moves <= reach).sum())), _LEAST_SHORTLIST)]
        words = playable[order]
        costs = self._quick_costs(lexicon.letters[words], moves[order])
        best = np.argsort(costs + self._charges[words], kind="stable")[:_LEAST_SHORTLIST]
        return words[best], costs[best]

    @cached_property
    def _charges(self) -> Weights:
        """What decides between near equals: an answer under the cursor, or a familiar word."""
        mode = self._position.mode
        row = cursors_of(mode).index(self._position.cursor)
        own = np.minimum(self.word_chances(row) + self.word_chances(row + mode.words // 2), 1)
        obscure = charges_as_first(self._lexicon, np.arange(len(own)))
        return np.asarray(obscure * (1 - own) - _OWN_WORD_BONUS * own)

    def _quick_costs(self, guesses: Letters, moves: Weights) -> Weights:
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
