"""The best words for several boards: a shortlist by estimate, then play-outs in rounds."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from solver.best.estimate import Weights, estimate
from solver.best.playout import CandidateTable, play_out
from solver.best.taste import as_others, charges_as_first, joined, lead_for_person
from solver.lexicon import Lexicon
from solver.reply_table import Indices, reply_table

# Candidates this much less likely than a board's first are left to later turns.
_NEGLIGIBLE = 0.03
_MOST_CANDIDATES = 400
# Doubt on one board costs only part of a guess, as solving the others often clears it.
_COST_OF_DOUBT = 0.5
# Each round: the moves still in the race, and the games that each one plays.
_ROUNDS = ((80, 40), (28, 130), (9, 450), (3, 1300))
_GAMES_FOR_A_FIGURE, _SECOND_TURNS, _SECOND_WORDS = 1000, 40, 10
_BOARDS_AT_FULL_EFFORT = 6  # more boards take longer to play out, and their games vary less
# While a loss is far off it is rare in play-outs, and a high cost would only add noise.
_LOSS_COST_BY_SLACK = (30.0, 30.0, 30.0, 8.0, 3.0)
_RANKED = 100


def rank(lexicon: Lexicon, boards: Sequence[Indices], left: int, for_person: bool) -> Indices:
    """`boards` holds each unsolved board's candidates, likeliest first."""
    boards = [words[:_MOST_CANDIDATES] for words in _likely(lexicon, boards)]
    shortlist, estimates = _shortlist(lexicon, boards)
    by_taste = shortlist[as_others(lexicon, shortlist, estimates)]
    # A known answer has to be played some time, and what it shows is worth most now.
    forced = np.isin(shortlist, [words[0] for words in boards if len(words) == 1])
    if forced.any():
        return joined(shortlist[forced], by_taste)

    moves = shortlist[: _ROUNDS[0][0]]
    games, charges = _Games(lexicon, boards, moves), charges_as_first(lexicon, moves)
    loss_cost = _LOSS_COST_BY_SLACK[min(max(left - len(boards), 0), len(_LOSS_COST_BY_SLACK) - 1)]
    racers, played = np.arange(len(moves)), 0
    totals, lags = np.zeros(len(moves)), np.zeros(len(moves))
    for racing, count in _ROUNDS:
        racers, played = racers[:racing], played + count
        totals[racers] += count * games.costs(racers, count, left, loss_cost)
        means = totals[racers] / played
        lags[racers] = means - means.min()
        racers = racers[np.argsort((means + charges[racers]).round(9), kind="stable")]
    first = moves[racers[0]]
    lead = lead_for_person(lexicon, first, moves, lags) if for_person else first
    return joined(np.array([lead, first]), moves[as_others(lexicon, moves, lags)], by_taste)


def expected_guesses(lexicon: Lexicon, boards: Sequence[Indices], word: str) -> float:
    boards, move = _likely(lexicon, boards), np.array([lexicon.index[word]])
    effort = min(1, _BOARDS_AT_FULL_EFFORT / len(boards))
    if min(map(len, boards)) <= _MOST_CANDIDATES:
        games = _Games(lexicon, boards, move)
        return float(games.costs([0], round(effort * _GAMES_FOR_A_FIGURE), 0, 0.0)[0])
    # The quick policy plays wide-open boards badly, so choose each second word with more care.
    replies = [reply_table(lexicon, words, move)[:, 0] for words in boards]
    draws, shares = _draw(
        [lexicon.chances(words) for words in boards], round(effort * _SECOND_TURNS)
    )
    costs = []
    for draw in draws:
        rest = [words[r == r[n]] for words, r, n in zip(boards, replies, draw, strict=True)]
        seconds = _shortlist(lexicon, rest)[0][:_SECOND_WORDS]
        games = _Games(lexicon, rest, seconds)
        costs.append(games.costs(range(len(seconds)), _ROUNDS[0][1], 0, 0.0).min())
    return float(1 + shares @ costs)


def _likely(lexicon: Lexicon, boards: Sequence[Indices]) -> list[Indices]:
    weights = lexicon.weights
    return [words[weights[words] >= _NEGLIGIBLE * weights[words[0]]] for words in boards]


def _shortlist(lexicon: Lexicon, boards: Sequence[Indices]) -> tuple[Indices, Weights]:
    """The words that look best, and their estimates."""
    estimates = np.where(lexicon.playable, 0, np.inf).astype(np.float32)
    for words in boards:
        chances = lexicon.chances(words)
        if len(words) > 1:
            table, rows = reply_table(lexicon, words), np.arange(len(words))
            estimates += _COST_OF_DOUBT * estimate(table, rows, chances, 0 * chances, 0)
        estimates[words] -= chances if len(words) > 1 else len(boards)
    words = np.argsort(estimates, kind="stable")[: min(_RANKED, lexicon.playable.sum())]
    return words, estimates[words].astype(float)


class _Games:
    """Games to play out from these boards. `first_moves` are moves 0, 1, 2 and so on."""

    def __init__(self, lexicon: Lexicon, boards: Sequence[Indices], first_moves: Indices) -> None:
        words = np.concatenate(boards)
        distinct, own_move = np.unique(words, return_inverse=True)
        self.board_chances = [lexicon.chances(board) for board in boards]
        self.boards = CandidateTable(
            table=reply_table(lexicon, words, np.concatenate([first_moves, distinct])).T.copy(),
            own_move=len(first_moves) + own_move,
            chances=np.concatenate(self.board_chances),
            starts=np.cumsum([0, *map(len, boards)]),
        )

    def costs(self, moves: Iterable[int], count: int, left: int, loss_cost: float) -> Weights:
        """Every move plays the same games."""
        draws, shares = _draw(self.board_chances, count)
        draws += self.boards.starts[:-1]
        return np.array([play_out(self.boards, draws, shares, m, left, loss_cost) for m in moves])


def _draw(chances: Sequence[Weights], count: int) -> tuple[Indices, Weights]:
    """An answer for each board, and each draw's share: all the games, if they are that few."""
    sizes = [len(board) for board in chances]
    if math.prod(sizes) <= count:
        draws = np.indices(sizes).reshape(len(sizes), -1)
        shares = np.prod([board[n] for board, n in zip(chances, draws, strict=True)], axis=0)
        return draws.T.copy(), shares
    # Each candidate comes up as often as its chance says; only the pairings are random.
    # Each board has its own offset, or boards that look alike would draw the same few words.
    random = np.random.default_rng(count)
    columns = [
        np.searchsorted(board.cumsum()[:-1], (random.permutation(count) + random.random()) / count)
        for board in chances
    ]
    return np.stack(columns, axis=1), np.full(count, 1 / count)
