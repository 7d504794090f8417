"""A quick estimate for every guess at once, which picks the few that are worth a search.

Take the candidates likeliest first. A guess is good if few of them get the same reply as a
likelier one, so each candidate costs a rising function of its place in that queue.
"""

import numpy as np
from numpy.typing import NDArray

from solver.compiling import inner, kernel
from solver.reply_table import Indices, Replies
from solver.scoring import REPLY_COUNT

Weights = NDArray[np.float64]
Estimates = NDArray[np.float32]

# Comparing rows runs on vectors but is quadratic; past this many rows, counting is faster.
_MOST_TO_COMPARE = 200
# Columns worked on at a time, so that they stay in the processor's cache.
_COMPARED_BLOCK, _COUNTED_BLOCK = 2048, 128
_LAST_PLACE = 255
# By the guesses left afterwards: the last place that is safe, and how many more until all is lost.
_SAFE_PLACE = (0, 0, 1, 3, 16)
_PLACES_TO_LOSS = (1, 1, 40, 1000, 40000)


@kernel(allocates=True, fastmath=True)
def estimate(
    table: Replies, rows: Indices, weights: Weights, stakes: Weights, spare: int
) -> Estimates:
    """For each column, the weighted guesses wasted later on, plus the stakes likely lost."""
    columns = table.shape[1]
    estimates = np.zeros(columns, np.float32)
    compare = len(rows) <= _MOST_TO_COMPARE
    block = _COMPARED_BLOCK if compare else _COUNTED_BLOCK
    places = np.empty(block, np.uint8)
    safe, span = np.int32(_SAFE_PLACE[min(spare, 4)]), np.int32(_PLACES_TO_LOSS[min(spare, 4)])
    for first in range(0, columns, block):
        totals = estimates[first : first + block]
        seen = np.zeros((0 if compare else block, REPLY_COUNT), np.uint8)
        for i in range(len(rows)):
            replies = table[rows[i], first:]
            if compare:
                for g in range(len(totals)):
                    places[g] = 0
                for n in range(3, i, 4):
                    a, b = table[rows[n - 3], first:], table[rows[n - 2], first:]
                    c, d = table[rows[n - 1], first:], table[rows[n], first:]
                    for g in range(len(totals)):
                        r = replies[g]
                        places[g] += (r == a[g]) + (r == b[g]) + (r == c[g]) + (r == d[g])
                for n in range(i - i % 4, i):
                    others = table[rows[n], first:]
                    for g in range(len(totals)):
                        places[g] += replies[g] == others[g]
            else:
                for g in range(len(totals)):
                    place = places[g] = seen[g, replies[g]]
                    seen[g, replies[g]] = place + (place < _LAST_PLACE)
            weight, stake = np.float32(weights[rows[i]]), np.float32(stakes[rows[i]] / span)
            for g in range(len(totals)):
                ahead = np.float32(places[g])
                risk = min(max(ahead - np.float32(safe), np.float32(0)), np.float32(span))
                totals[g] += weight * _wasted_guesses(ahead) + stake * risk
    return estimates


@inner(inline="always")
def _wasted_guesses(place: np.float32) -> np.float32:
    """What one more word adds to the cost of a group: a whole guess at first, then less."""
    f = np.float32
    return (
        min(place, f(1))
        + f(0.05) * min(place, f(6))
        + f(0.016) * min(place, f(32))
        + f(0.004) * place
    )


@kernel(allocates=True)
def lowest(estimates: Estimates, count: int) -> Indices:
    """The columns of the lowest finite estimates, lowest first; ties go to the earlier column."""
    chosen = np.empty(count + 1, np.intp)
    size, limit = 0, np.float32(np.inf)
    for column in range(len(estimates)):
        if estimates[column] < limit:
            slot = size
            while slot and estimates[chosen[slot - 1]] > estimates[column]:
                chosen[slot] = chosen[slot - 1]
                slot -= 1
            chosen[slot] = column
            size = min(size + 1, count)
            if size == count:
                limit = estimates[chosen[size - 1]]
    return chosen[:size]
