"""The best words for several boards: a shortlist by estimate, then play-outs in rounds."""

from collections.abc import Sequence

import numpy as np

from solver.best.estimate import estimate, lowest
from solver.best.playout import play_out
from solver.lexicon import Lexicon
from solver.reply_table import Indices, reply_table

# Candidates this much less likely than a board's first are left to later turns.
_NEGLIGIBLE = 0.03
_MOST_CANDIDATES = 400
# Doubt on one board costs only part of a guess, as solving the others often clears it.
_COST_OF_DOUBT = 0.5
# Each round: the moves still in the race, and the games that each one plays.
_ROUNDS = ((20, 150), (8, 500), (3, 1500))
# While a loss is far off it is rare in play-outs, and a high cost would only add noise.
_LOSS_COST_BY_SLACK = (30, 30, 30, 8, 3)
RANKED = 100


def rank(lexicon: Lexicon, boards: Sequence[Indices], left: int) -> Indices:
    """`boards` holds each unsolved board's candidates, likeliest first."""
    boards = _likely(lexicon, boards)
    shortlist = _shortlist(lexicon, boards)
    # A known answer has to be played some time, and what it shows is worth most now.
    forced = np.isin(shortlist, [words[0] for words in boards if len(words) == 1])
    if forced.any():
        return np.concatenate([shortlist[forced], shortlist[~forced]])

    moves = shortlist[: _ROUNDS[0][0]]
    games = _Games(lexicon, boards, moves)
    loss_cost = _LOSS_COST_BY_SLACK[min(max(left - len(boards), 0), len(_LOSS_COST_BY_SLACK) - 1)]
    order, totals = np.arange(len(moves)), np.zeros(len(moves))
    for racing, count in _ROUNDS:
        racers, secrets = order[:racing], games.draw(count)
        totals[racers] += [count * games.cost(move, secrets, left, loss_cost) for move in racers]
        order[:racing] = racers[np.argsort(totals[racers], kind="stable")]
    return np.concatenate([moves[order], shortlist[len(moves) :]])


def expected_guesses(lexicon: Lexicon, boards: Sequence[Indices], word: str) -> float:
    games = _Games(lexicon, _likely(lexicon, boards), np.array([lexicon.index[word]]))
    return games.cost(0, games.draw(_ROUNDS[1][1]), 0, 0)


def _likely(lexicon: Lexicon, boards: Sequence[Indices]) -> list[Indices]:
    weights = lexicon.weights
    return [
        words[weights[words] >= _NEGLIGIBLE * weights[words[0]]][:_MOST_CANDIDATES]
        for words in boards
    ]


def _shortlist(lexicon: Lexicon, boards: Sequence[Indices]) -> Indices:
    estimates = np.where(lexicon.playable, 0, np.inf).astype(np.float32)
    for words in boards:
        chances = lexicon.chances(words)
        if len(words) > 1:
            table, rows = reply_table(lexicon, words), np.arange(len(words))
            estimates += _COST_OF_DOUBT * estimate(table, rows, chances, 0 * chances, 0)
        estimates[words] -= chances if len(words) > 1 else len(boards)
    return lowest(estimates, RANKED)


class _Games:
    """Games to play out from these boards. `first_moves` are moves 0, 1, 2 and so on."""

    def __init__(self, lexicon: Lexicon, boards: Sequence[Indices], first_moves: Indices) -> None:
        words = np.concatenate(boards)
        self.table = reply_table(lexicon, words, np.concatenate([first_moves, words])).T.copy()
        self.own_move = len(first_moves) + np.arange(len(words))
        self.board_chances = [lexicon.chances(board) for board in boards]
        self.chances = np.concatenate(self.board_chances)
        self.starts = np.cumsum([0, *map(len, boards)])
        self.random = np.random.default_rng(0)

    def draw(self, count: int) -> Indices:
        """Each candidate comes up as often as its chance says; only the pairings are random."""
        quantiles = (np.arange(count) + self.random.random()) / count
        columns = [
            start + np.searchsorted(chances.cumsum()[:-1], self.random.permutation(quantiles))
            for start, chances in zip(self.starts, self.board_chances, strict=False)
        ]
        return np.stack(columns, axis=1)

    def cost(self, move: int, secrets: Indices, left: int, loss_cost: float) -> float:
        arrays = self.table, self.own_move, self.chances, self.starts, secrets
        return float(play_out(*arrays, move, left, float(loss_cost)))
