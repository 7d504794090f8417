"""The search of one board's game tree: the best few moves a node, with bounds and a memo.

A cost is the sum of weight times guesses over the candidates, plus the stake of each one lost.
Candidates are rows of the table, likeliest first, and row i is also the word of column i.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.best.estimate import Estimates, Weights, estimate, lowest
from solver.boards import hard_mode_faults
from solver.compiling import inner, kernel
from solver.reply_table import Indices, Letters, Replies
from solver.scoring import REPLY_COUNT, SOLVED

MEMO_SIZE = 1 << 15
_MOST_FOR_SHORTCUT = 20
_HASH_STEP = 6364136223846793005
_hard_mode_faults = inner(inline="always")(hard_mode_faults)


class Tree(NamedTuple):
    table: Replies
    weights: Weights
    stakes: Weights
    slots: Letters  # the columns' letters, a slot to a row
    hard: bool
    tolerance: float  # a gain smaller than this is not looked for
    work_left: NDArray[np.int64]  # one counter; once it is spent, each node tries one move
    memo_keys: NDArray[np.int64]
    memo_costs: Weights  # negative for a cost that is only known to be at least that


@kernel(allocates=True)
def move_estimates(tree: Tree, rows: Indices, left: int) -> Estimates:
    estimates: Estimates = estimate(tree.table, rows, tree.weights, tree.stakes, left - 1)
    for row in rows:
        estimates[row] -= tree.weights[row]
    tree.work_left[0] -= (min(len(rows) ** 2 // 40, 4 * len(rows)) + len(rows) + 4) * len(estimates)
    return estimates


@kernel(allocates=True)
def _forbid(estimates: Estimates, slots: Letters, move: int, reply: int) -> None:
    previous = (slots[0, move], slots[1, move], slots[2, move], slots[3, move], slots[4, move])
    marks = (reply // 81, reply // 27 % 3, reply // 9 % 3, reply // 3 % 3, reply % 3)
    for g in range(len(estimates)):
        guess = (slots[0, g], slots[1, g], slots[2, g], slots[3, g], slots[4, g])
        estimates[g] = np.inf if _hard_mode_faults(guess, previous, marks) else estimates[g]


@kernel(allocates=True)
def _obvious_cost(tree: Tree, rows: Indices, left: int) -> float:
    """The cost where simply trying candidates cannot be beaten, else -1."""
    if len(rows) > _MOST_FOR_SHORTCUT and left > 1:
        return -1.0
    total = 0.0
    for row in rows:
        total += tree.weights[row]
    if left == 1:
        cost = total
        for row in rows[1:]:
            cost += tree.weights[row] + tree.stakes[row]
        return cost
    best, bound = np.inf, 2 * total
    for move in rows:
        at_least = at_most = 2 * total - tree.weights[move]
        if at_least >= best:
            break
        for i in range(len(rows)):
            place = 0
            for likelier in rows[:i]:
                place += tree.table[likelier, move] == tree.table[rows[i], move]
            at_least += tree.weights[rows[i]] * (place > 0)
            at_most += tree.weights[rows[i]] * place + tree.stakes[rows[i]] * (place > left - 2)
        best, bound = min(best, at_most), min(bound, at_least)
    return best if best <= bound + tree.tolerance else -1.0


@kernel(allocates=True)
def _split(table: Replies, rows: Indices, move: int) -> tuple[Indices, Indices]:
    """The rows grouped by reply, still likeliest first, and where each reply's group starts."""
    starts = np.zeros(REPLY_COUNT + 2, np.intp)
    for row in rows:
        starts[table[row, move] + 2] += 1
    for reply in range(2, len(starts)):
        starts[reply] += starts[reply - 1]
    grouped = np.empty(len(rows), np.intp)
    for row in rows:
        grouped[starts[table[row, move] + 1]] = row
        starts[table[row, move] + 1] += 1
    return grouped, starts


@kernel(allocates=True)
def _least_cost(weights: Weights, rows: Indices) -> float:
    """At best, the likeliest word takes one guess and every other two."""
    cost = -weights[rows[0]]
    for row in rows:
        cost += 2 * weights[row]
    return float(cost)


@kernel(allocates=True)
def cost_of(tree: Tree, rows: Indices, left: int, move: int, width: int, enough: float) -> float:
    """The cost of playing `move` now. One of `enough` or more is only a lower bound."""
    grouped, starts = _split(tree.table, rows, move)
    cost = 0.0
    for row in rows:
        cost += tree.weights[row]
    for reply in range(SOLVED):
        if starts[reply] < starts[reply + 1]:
            cost += _least_cost(tree.weights, grouped[starts[reply] : starts[reply + 1]])

    # Greener replies first: their groups are small, and tighten the bound for the large ones.
    for reply in range(SOLVED - 1, -1, -1):
        if cost >= enough:
            break
        if starts[reply + 1] - starts[reply] < 2:
            continue
        group = grouped[starts[reply] : starts[reply + 1]]
        least = _least_cost(tree.weights, group)
        cost -= least
        best = _obvious_cost(tree, group, left - 1)
        if best < 0:
            key = left + 16 * (width + 256 * tree.hard * (move * REPLY_COUNT + reply))
            for row in group:
                key = (key ^ (key >> 29)) * _HASH_STEP + row
            slot = (key * _HASH_STEP >> 32) % MEMO_SIZE
            known = tree.memo_costs[slot] if tree.memo_keys[slot] == key else 0.0
            allowed = enough - cost
            best = abs(known)
            if known <= 0 and best < allowed:
                estimates = move_estimates(tree, group, left - 1)
                if tree.hard:
                    _forbid(estimates, tree.slots, move, reply)
                best = allowed
                # With two guesses left the estimate is exact.
                for answer in lowest(estimates, width if left > 3 else 1):
                    goal = best - tree.tolerance * (best < allowed)
                    found = cost_of(tree, group, left - 1, answer, width, goal)
                    best = found if found < goal else best
                    if best <= least + tree.tolerance or tree.work_left[0] < 0:
                        break
                tree.memo_keys[slot] = key
                tree.memo_costs[slot] = best if best < allowed else -best
            if best >= allowed:
                return enough
        cost += best
    return cost
