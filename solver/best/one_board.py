"""The best words for one board: widen the search until its allowance of work is spent."""

from dataclasses import dataclass

import numpy as np

from solver.best.estimate import Estimates, Weights, lowest
from solver.best.tree import MEMO_SIZE, Tree, cost_of, move_estimates
from solver.lexicon import Lexicon
from solver.reply_table import Indices, reply_table

# A loss counts as this many guesses. So that the search also saves words that are hardly ever
# answers, each word's stake has a part that does not depend on its own chance.
_LOSS_IN_GUESSES = 100
_LEAST_STAKE_IN_TYPICAL_WORDS = 33
_TOLERANCE = 1e-4
# Deeper nodes choose among the words that looked best at the root: about this many table cells.
_CELLS_BELOW_ROOT = 3_000_000
# Each pass: the moves tried at the root, and at every node below it.
_PASSES = ((12, 1), (6, 3), (24, 2), (6, 10), (200, 2), (40, 12), (100, 40))
RANKED = 200


@dataclass(frozen=True)
class Problem:
    lexicon: Lexicon
    candidates: Indices  # likeliest first
    legal: Indices
    left: int
    hard: bool


def rank(problem: Problem, work: int) -> Indices:
    """Words, best first. `work` is counted in table cells, so the result never depends on time."""
    if problem.left <= 1 or len(problem.candidates) <= 2:
        return problem.candidates[:RANKED]
    weights = problem.lexicon.weights[problem.candidates]
    tree, words = _tree(problem, _LOSS_IN_GUESSES * weights + _least_stake(problem.lexicon))
    rows = np.arange(len(weights))
    estimates = move_estimates(tree, rows, problem.left)
    moves = lowest(estimates, RANKED)
    tree, words, moves = _narrowed(tree, words, estimates, moves)
    tree.work_left[0] = work

    costs = np.full(len(moves), np.inf)
    for tried, width in _PASSES:
        for n in np.argsort(costs, kind="stable")[:tried]:
            if tree.work_left[0] < 0:
                break
            # The first pass orders the moves; later ones only look for a new best.
            enough = costs.min() - tree.tolerance if width > 1 else np.inf
            cost = cost_of(tree, rows, problem.left, moves[n], width, enough)
            costs[n] = cost if cost < enough else costs[n]
    return words[moves[np.argsort(costs.round(12), kind="stable")]]


def expected_guesses(problem: Problem, word: str) -> float:
    """As if the game went on past its last row."""
    number = problem.lexicon.index[word]
    tree, words = _tree(problem, np.zeros(len(problem.candidates)), number)
    rows = np.arange(len(problem.candidates))
    move = int(np.flatnonzero(words == number)[0])
    return float(cost_of(tree, rows, 12, move, 1, np.inf) / tree.weights.sum())


def _tree(problem: Problem, stakes: Weights, *extra: int) -> tuple[Tree, Indices]:
    lexicon, candidates = problem.lexicon, problem.candidates
    others = np.zeros(len(lexicon.words), bool)
    others[problem.legal] = others[list(extra)] = True
    others[candidates] = False
    words = np.concatenate([candidates, np.flatnonzero(others)])
    weights = lexicon.weights[candidates]
    tree = Tree(
        table=reply_table(lexicon, candidates, words),
        weights=weights,
        stakes=stakes,
        slots=np.ascontiguousarray(lexicon.letters[words].T),
        hard=problem.hard,
        tolerance=float(_TOLERANCE * weights.sum()),
        work_left=np.zeros(1, np.int64),
        memo_keys=np.zeros(MEMO_SIZE, np.int64),
        memo_costs=np.zeros(MEMO_SIZE),
    )
    return tree, words


def _narrowed(
    tree: Tree, words: Indices, estimates: Estimates, moves: Indices
) -> tuple[Tree, Indices, Indices]:
    """The same, with only the columns worth trying below the root."""
    rows = len(tree.weights)
    count = max(_CELLS_BELOW_ROOT // rows, RANKED)
    if count >= len(words):
        return tree, words, moves
    kept = np.union1d(np.arange(rows), np.argsort(estimates, kind="stable")[:count])
    tree = tree._replace(table=tree.table.take(kept, axis=1), slots=tree.slots.take(kept, axis=1))
    return tree, words[kept], np.searchsorted(kept, moves)


def _least_stake(lexicon: Lexicon) -> float:
    return _LEAST_STAKE_IN_TYPICAL_WORDS * float(np.median(lexicon.weights[lexicon.weights > 0]))
