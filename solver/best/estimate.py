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
Tallies = NDArray[np.uint8]  # room for `write_estimates` to work in

# Comparing rows runs on vectors but is quadratic; past this many rows, counting is faster.
_MOST_TO_COMPARE = 200
# Columns worked on at a time, so that they stay in the processor's cache.
_COMPARED_BLOCK, _COUNTED_BLOCK = 2048, 128
_LAST_PLACE = 255
# By the guesses left afterwards: the last place that is safe, and how many more until all is lost.
_SAFE_PLACE = (0, 0, 1, 3, 16)
_PLACES_TO_LOSS = (1, 1, 40, 1000, 40000)


def estimate(
    table: Replies, rows: Indices, weights: Weights, stakes: Weights, spare: int
) -> Estimates:
    """For each column, the weighted guesses wasted later on, plus the stakes likely lost."""
    estimates = np.empty(table.shape[1], np.float32)
    write_estimates(table, rows, weights, stakes, spare, new_tallies(), estimates)
    return estimates


def new_tallies() -> Tallies:
    return np.empty(_COMPARED_BLOCK + _COUNTED_BLOCK * REPLY_COUNT, np.uint8)


@kernel(fastmath=True)
def write_estimates(
    table: Replies, rows: Indices, weights: Weights, stakes: Weights, spare: int,
    tallies: Tallies, estimates: Estimates,
) -> None:  # fmt: skip
    compare = len(rows) <= _MOST_TO_COMPARE
    block = _COMPARED_BLOCK if compare else _COUNTED_BLOCK
    places, seen = tallies, tallies[_COMPARED_BLOCK:]
    spare = spare if spare < len(_SAFE_PLACE) else len(_SAFE_PLACE) - 1
    safe, span = np.float32(_SAFE_PLACE[spare]), np.float32(_PLACES_TO_LOSS[spare])
    for first in range(0, len(estimates), block):
        totals = estimates[first : first + block]
        for g in range(len(totals)):
            totals[g] = 0
        for cell in range(0 if compare else len(seen)):
            seen[cell] = 0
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
                    place = places[g] = seen[g * REPLY_COUNT + replies[g]]
                    seen[g * REPLY_COUNT + replies[g]] = place + (place < _LAST_PLACE)
            weight, stake = np.float32(weights[rows[i]]), np.float32(stakes[rows[i]] / span)
            for g in range(len(totals)):
                ahead = np.float32(places[g])
                risk = min(max(ahead - safe, np.float32(0)), span)
                totals[g] += weight * _wasted_guesses(ahead) + stake * risk


@inner(fastmath=True)
def _wasted_guesses(place: np.float32) -> np.float32:
    """What one more word adds to the cost of a group: a whole guess at first, then less."""
    f = np.float32
    return (
        min(place, f(1))
        + f(0.05) * min(place, f(6))
        + f(0.016) * min(place, f(32))
        + f(0.004) * place
    )
