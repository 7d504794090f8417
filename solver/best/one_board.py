"""The best words for one board: widen the search until its allowance of work is spent."""

from dataclasses import dataclass

import numpy as np

from solver.best.estimate import Weights, estimate
from solver.best.taste import as_others, charges_as_first, joined, lead_for_person
from solver.best.tree import MOST_LEFT, MOST_WIDTH, Tree, cost_of, new_tree
from solver.lexicon import Lexicon
from solver.reply_table import Indices, Replies, reply_table

# A loss counts as this many guesses. So that the search also saves words that are hardly ever
# answers, each word's stake has a part that does not depend on its own chance.
_LOSS_IN_GUESSES = 100
_LEAST_STAKE_IN_TYPICAL_WORDS = 33
# Deeper nodes choose among the words that looked best at the root: about this many table cells.
_CELLS_BELOW_ROOT = 3_000_000
# Each pass: the moves tried at the root, and at every node below it.
_PASSES = ((12, 1), (6, 3), (24, 2), (6, 10), (200, 2), (40, 12), (100, MOST_WIDTH))
_RANKED = 200
# Each of these offers so many more words: the search, the familiar words and the candidates.
_OFFERED = 8


@dataclass(frozen=True)
class Problem:
    lexicon: Lexicon
    candidates: Indices  # likeliest first
    legal: Indices
    left: int
    hard: bool


def rank(
    problem: Problem, work: int, count: int, *, strict: bool = False, for_person: bool = False
) -> Indices:
    """Words, best first. `work` is counted in table cells, so the result never depends on time.

    Unless `strict`, the first word may give up a trifle for being more familiar.
    """
    lexicon, left = problem.lexicon, min(problem.left, MOST_LEFT)
    if left <= 1 or len(problem.candidates) <= 2:
        return problem.candidates[:count]
    weights = lexicon.weights[problem.candidates]
    rows, total = np.arange(len(weights)), weights.sum()
    stakes = _LOSS_IN_GUESSES * weights + _least_stake(lexicon)
    words, table = _columns(problem)
    estimates = estimate(table, rows, weights, stakes, left - 1)
    estimates[rows] -= weights
    charges = total * charges_as_first(lexicon, words) * (not strict)
    by_estimate = np.argsort(estimates + charges, kind="stable")

    def narrowed(moves: Indices) -> tuple[Tree, Indices]:
        """A tree of only the columns worth trying, and where these moves are in it."""
        kept = np.arange(len(words)) < len(rows)
        kept[by_estimate[: _CELLS_BELOW_ROOT // len(rows)]] = kept[moves] = True
        replies = table if kept.all() else table.compress(kept, axis=1)
        letters = lexicon.letters[words[kept]]
        tree = new_tree(replies, weights, stakes, letters, problem.hard, work)
        return tree, kept.cumsum()[moves] - 1

    moves = by_estimate[:_RANKED]
    costs = _search(*narrowed(moves), left, charges[moves])
    moves = moves[np.argsort(costs.round(12), kind="stable")]
    if count == 1 and not for_person:
        return words[moves[:1]]

    # The search only bounds the other words' costs, so the quick policy compares them.
    by_taste = as_others(lexicon, words, estimates / total)
    offered = joined(
        *(some[:_OFFERED] for some in (moves, by_taste, by_taste[by_taste < len(rows)]))
    )
    tree, columns = narrowed(offered)
    costs = np.array([cost_of(tree, rows, left, move, 1, np.inf) for move in columns])
    first, others, costs = words[moves[0]], words[offered], costs / total
    lead = lead_for_person(lexicon, first, others, costs) if for_person else first
    others = others[as_others(lexicon, others, costs)]
    return joined(np.array([lead, first]), others, words[by_taste[:_RANKED]])[:count]


def expected_guesses(problem: Problem, word: str) -> float:
    """As if the game went on past its last row."""
    lexicon, number = problem.lexicon, problem.lexicon.index[word]
    words, table = _columns(problem, number)
    weights = lexicon.weights[problem.candidates]
    tree = new_tree(table, weights, 0 * weights, lexicon.letters[words], problem.hard, 0)
    rows, move = np.arange(len(weights)), int(np.flatnonzero(words == number)[0])
    return float(cost_of(tree, rows, MOST_LEFT, move, 1, np.inf) / weights.sum())


def _search(tree: Tree, moves: Indices, left: int, charges: Weights) -> Weights:
    """Each move's cost with its charge; infinite if it was only shown not to be the best."""
    rows, costs, best = np.arange(len(tree.weights)), np.full(len(moves), np.inf), np.inf
    for tried, width in _PASSES:
        for n in np.argsort(costs, kind="stable")[:tried]:
            if tree.work_left[0] < 0:
                return costs
            # The first pass orders the moves; later ones only look for a new best.
            enough = best - tree.tolerance - charges[n] if width > 1 else np.inf
            cost = cost_of(tree, rows, left, moves[n], width, enough)
            if cost < enough:
                costs[n] = cost + charges[n]
                best = min(best, costs[n])
    return costs


def _columns(problem: Problem, *extra: int) -> tuple[Indices, Replies]:
    """The words to play, candidates first, and their replies to each candidate."""
    others = np.zeros(len(problem.lexicon.words), bool)
    others[problem.legal] = others[list(extra)] = True
    others[problem.candidates] = False
    words = np.concatenate([problem.candidates, np.flatnonzero(others)])
    return words, reply_table(problem.lexicon, problem.candidates, words)


def _least_stake(lexicon: Lexicon) -> float:
    possible = np.sort(lexicon.weights[lexicon.weights > 0])
    return _LEAST_STAKE_IN_TYPICAL_WORDS * float(possible[len(possible) // 2])
