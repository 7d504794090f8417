"""Play several boards to the end with a quick policy, to learn what a first move is worth.

The table is [move, row]. A row is a candidate of one board, and `own_move[row]` is its word.
"""

import numpy as np
from numba import njit

from solver.best.estimate import Weights
from solver.feedback import REPLY_COUNT, SOLVED
from solver.reply_table import Indices, Replies

_MOST_MOVES = 24
_DOUBT = 0.45


@njit(cache=True)
def play_out(
    table: Replies,
    own_move: Indices,
    chances: Weights,
    starts: Indices,
    secrets: Indices,
    first: int,
    left: int,
    loss_cost: float,
) -> float:
    """The mean guesses over these draws of secret rows, with `loss_cost` for each one too many."""
    boards = len(starts) - 1
    alive, ends = np.empty(len(chances), np.intp), np.empty(boards, np.intp)
    masses = np.empty(boards)
    seen, stamp = np.zeros(REPLY_COUNT, np.int64), 0
    total = 0.0
    for secret in secrets:
        for row in range(len(alive)):
            alive[row] = row
        for board in range(boards):
            ends[board], masses[board] = starts[board + 1], 1.0
        move, played, unsolved = first, 0, boards
        while unsolved:
            # Counting the chance of a miss, rather than the miss, takes out most of the noise.
            total += 1
            played += 1
            replies, smallest = table[move], -1
            for board in range(boards):
                if ends[board] == starts[board]:
                    continue
                reply, kept, mass = replies[secret[board]], starts[board], 0.0
                for row in alive[kept : ends[board]]:
                    if replies[row] == SOLVED:
                        total -= chances[row] / masses[board]
                    elif replies[row] == reply:
                        alive[kept] = row
                        kept += 1
                        mass += chances[row]
                ends[board], masses[board] = kept, mass
                if reply == SOLVED:
                    unsolved -= 1
                elif smallest < 0 or kept - starts[board] < ends[smallest] - starts[smallest]:
                    smallest = board
            if not unsolved:
                break

            move = own_move[alive[starts[smallest]]]
            if ends[smallest] - starts[smallest] == 1:
                continue
            best, tried = np.inf, 0
            for offset in range(boards):
                own = (smallest + offset) % boards
                for option in alive[
                    starts[own] : min(ends[own], starts[own] + _MOST_MOVES - tried)
                ]:
                    tried += 1
                    replies, cost = table[own_move[option]], 0.0
                    for board in range(boards):
                        stamp += 1
                        doubt = 0.0
                        for row in alive[starts[board] : ends[board]]:
                            reply = replies[row]
                            doubt += chances[row] * (
                                _DOUBT * (seen[reply] == stamp) - (reply == SOLVED)
                            )
                            seen[reply] = stamp
                        cost += doubt / masses[board] if doubt else 0.0
                    if cost < best:
                        best, move = cost, own_move[option]
        total += boards + loss_cost * max(played - left, 0)
    return total / len(secrets)
