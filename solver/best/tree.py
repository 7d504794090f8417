"""The search of one board's game tree: the best few moves a node, with bounds and a memo.

A cost is the sum of weight times guesses over the candidates, plus the stake of each one lost.
Candidates are rows of the table, likeliest first, and row i is also the word of column i.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.best.estimate import Estimates, Tallies, Weights, new_tallies, write_estimates
from solver.boards import hard_mode_faults
from solver.compiling import inner, kernel
from solver.reply_table import Indices, Letters, Replies
from solver.scoring import REPLY_COUNT, SOLVED

MOST_LEFT = 12  # more guesses than any board needs
MOST_WIDTH = 40
_MEMO_SIZE = 1 << 15
_TOLERANCE = 1e-4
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
    # The rest is room to work in. The first three have a row for each number of guesses left.
    grouped: Indices
    starts: Indices
    moves: Indices
    estimates: Estimates
    tallies: Tallies


def new_tree(
    table: Replies, weights: Weights, stakes: Weights, letters: Letters, hard: bool, work: int
) -> Tree:
    """`letters` spells the columns."""
    return Tree(
        table=table,
        weights=weights,
        stakes=stakes,
        slots=np.ascontiguousarray(letters.T),
        hard=hard,
        tolerance=float(_TOLERANCE * weights.sum()),
        work_left=np.array([work], np.int64),
        memo_keys=np.zeros(_MEMO_SIZE, np.int64),
        memo_costs=np.zeros(_MEMO_SIZE),
        grouped=np.empty((MOST_LEFT + 1, len(weights)), np.intp),
        starts=np.empty((MOST_LEFT + 1, REPLY_COUNT + 2), np.intp),
        moves=np.empty((MOST_LEFT + 1, MOST_WIDTH + 1), np.intp),
        estimates=np.empty(len(letters), np.float32),
        tallies=new_tallies(),
    )


@inner
def _write_lowest(estimates: Estimates, count: int, chosen: Indices) -> int:
    """The columns of the lowest finite estimates, lowest first. Returns how many there are."""
    size, limit = 0, np.float32(np.inf)
    for column in range(len(estimates)):
        if estimates[column] < limit:
            slot = size
            while slot and estimates[chosen[slot - 1]] > estimates[column]:
                chosen[slot] = chosen[slot - 1]
                slot -= 1
            chosen[slot] = column
            size += size < count
            if size == count:
                limit = estimates[chosen[size - 1]]
    return size


@inner
def _forbid(estimates: Estimates, slots: Letters, move: int, reply: int) -> None:
    previous = (slots[0, move], slots[1, move], slots[2, move], slots[3, move], slots[4, move])
    colours = (reply // 81, reply // 27 % 3, reply // 9 % 3, reply // 3 % 3, reply % 3)
    for g in range(len(estimates)):
        guess = (slots[0, g], slots[1, g], slots[2, g], slots[3, g], slots[4, g])
        estimates[g] = np.inf if _hard_mode_faults(guess, previous, colours) else estimates[g]


@inner
def _obvious_cost(
    table: Replies, weights: Weights, stakes: Weights, rows: Indices, left: int, tolerance: float
) -> float:
    """The cost where simply trying candidates cannot be beaten, else -1."""
    if len(rows) > _MOST_FOR_SHORTCUT and left > 1:
        return -1.0
    total = missed = 0.0
    for row in rows:
        total += weights[row]
        missed += (weights[row] + stakes[row]) * (row != rows[0])
    if left == 1:
        return total + missed
    best, bound = np.inf, 2 * total
    for move in rows:
        at_least = at_most = 2 * total - weights[move]
        if at_least >= best:
            break
        for i in range(len(rows)):
            row, place = rows[i], 0
            for likelier in range(i):
                place += table[rows[likelier], move] == table[row, move]
            at_least += weights[row] * (place > 0)
            at_most += weights[row] * place + stakes[row] * (place > left - 2)
        best = at_most if at_most < best else best
        bound = at_least if at_least < bound else bound
    return best if best <= bound + tolerance else -1.0


@inner
def _split(table: Replies, rows: Indices, move: int, grouped: Indices, starts: Indices) -> None:
    """Group the rows by reply, still likeliest first, and note where each reply's group starts."""
    for reply in range(len(starts)):
        starts[reply] = 0
    for row in rows:
        starts[table[row, move] + 2] += 1
    for reply in range(2, len(starts)):
        starts[reply] += starts[reply - 1]
    for row in rows:
        cell = table[row, move] + 1
        grouped[starts[cell]] = row
        starts[cell] += 1


@inner
def _least_cost(weights: Weights, rows: Indices) -> float:
    """At best, the likeliest word takes one guess and every other two."""
    cost = -weights[rows[0]]
    for row in rows:
        cost += 2 * weights[row]
    return float(cost)


@kernel
def cost_of(tree: Tree, rows: Indices, left: int, move: int, width: int, enough: float) -> float:
    """The cost of playing `move` now. One of `enough` or more is only a lower bound."""
    table, weights, stakes, estimates = tree.table, tree.weights, tree.stakes, tree.estimates
    grouped, starts, moves = tree.grouped[left], tree.starts[left], tree.moves[left]
    _split(table, rows, move, grouped, starts)
    cost = 0.0
    for row in rows:
        cost += weights[row]
    for reply in range(SOLVED):
        if starts[reply] < starts[reply + 1]:
            cost += _least_cost(weights, grouped[starts[reply] : starts[reply + 1]])

    # Greener replies first: their groups are small, and tighten the bound for the large ones.
    for reply in range(SOLVED - 1, -1, -1):
        if cost >= enough:
            break
        if starts[reply + 1] - starts[reply] < 2:
            continue
        group = grouped[starts[reply] : starts[reply + 1]]
        least = _least_cost(weights, group)
        cost -= least
        best = _obvious_cost(table, weights, stakes, group, left - 1, tree.tolerance)
        if best < 0:
            key = left + 16 * (width + 256 * tree.hard * (move * REPLY_COUNT + reply))
            for row in group:
                key = (key ^ (key >> 29)) * _HASH_STEP + row
            slot = (key * _HASH_STEP >> 32) % _MEMO_SIZE
            known = tree.memo_costs[slot] if tree.memo_keys[slot] == key else 0.0
            allowed = enough - cost
            best = abs(known)
            if known <= 0 and best < allowed:
                write_estimates(table, group, weights, stakes, left - 2, tree.tallies, estimates)
                for row in group:
                    estimates[row] -= weights[row]
                size = len(group)
                tree.work_left[0] -= (min(size * size // 40, 4 * size) + size + 4) * len(estimates)
                if tree.hard:
                    _forbid(estimates, tree.slots, move, reply)
                best = allowed
                # With two guesses left the estimate is exact.
                for n in range(_write_lowest(estimates, width if left > 3 else 1, moves)):
                    goal = best - tree.tolerance * (best < allowed)
                    found = cost_of(tree, group, left - 1, moves[n], width, goal)
                    best = found if found < goal else best
                    if best <= least + tree.tolerance or tree.work_left[0] < 0:
                        break
                tree.memo_keys[slot] = key
                tree.memo_costs[slot] = best if best < allowed else -best
            if best >= allowed:
                return enough
        cost += best
    return cost
