"""Play several boards to the end with a quick policy, to learn what a first move is worth."""

from typing import NamedTuple

import numpy as np

from solver.best.estimate import Weights
from solver.compiling import kernel
from solver.reply_table import Indices, Replies
from solver.scoring import REPLY_COUNT, SOLVED

_MOST_OPTIONS = 20


class CandidateTable(NamedTuple):
    """A row is a candidate of one board. Each board's rows lie together, likeliest first."""

    table: Replies  # [move, row]
    own_move: Indices  # the move that plays each row's word
    chances: Weights
    starts: Indices  # each board's first row, then the number of rows


def play_out(
    boards: CandidateTable, draws: Indices, shares: Weights, first: int, left: int, loss_cost: float
) -> float:
    """The mean guesses over these draws of answer rows, plus `loss_cost` for each one too many."""
    count = len(boards.starts) - 1
    alive, ends = np.empty(len(boards.chances), np.intp), np.empty(count, np.intp)
    masses, seen = np.empty(count), np.zeros(REPLY_COUNT, np.intp)
    return float(_play(boards, draws, shares, first, left, loss_cost, alive, ends, masses, seen))


@kernel
def _play(
    boards: CandidateTable, draws: Indices, shares: Weights, first: int, left: int,
    loss_cost: float, alive: Indices, ends: Indices, masses: Weights, seen: Indices,
) -> float:  # fmt: skip
    """A board's remaining rows are alive[starts[board] : ends[board]]: none once it is solved."""
    table, own_move, chances, starts = boards
    count = len(starts) - 1
    mean, stamp = 0.0, 0
    for draw in range(len(draws)):
        for row in range(len(alive)):
            alive[row] = row
        for board in range(count):
            ends[board], masses[board] = starts[board + 1], 1.0
        move, played, misses = first, 0, 0.0
        while True:
            # Counting the chance of a miss, rather than the miss, takes out most of the noise.
            played, misses, smallest = played + 1, misses + 1, -1
            for board in range(count):
                reply, kept, mass = table[move, draws[draw, board]], starts[board], 0.0
                for slot in range(kept, ends[board]):
                    row = alive[slot]
                    if table[move, row] == SOLVED:
                        misses -= chances[row] / masses[board]
                    elif table[move, row] == reply:
                        alive[kept] = row
                        kept, mass = kept + 1, mass + chances[row]
                ends[board], masses[board] = kept, mass or 1.0
                size = kept - starts[board]
                if size and (smallest < 0 or size < ends[smallest] - starts[smallest]):
                    smallest = board
            if smallest < 0:
                break

            # The policy: a known answer, or else the candidate that tells most words apart.
            move = own_move[alive[starts[smallest]]]
            options = _MOST_OPTIONS if ends[smallest] - starts[smallest] > 1 else 0
            best = -np.inf
            for offset in range(count):
                own = (smallest + offset) % count
                for option in range(starts[own], min(ends[own], starts[own] + options)):
                    options -= 1
                    word, gain = own_move[alive[option]], 0.0
                    for board in range(count):
                        stamp, told = stamp + 1, 0.0
                        for slot in range(starts[board], ends[board]):
                            row = alive[slot]
                            reply = table[word, row]
                            told += chances[row] * ((seen[reply] != stamp) + (reply == SOLVED))
                            seen[reply] = stamp
                        gain += told / masses[board]
                    if gain > best:
                        best, move = gain, word
        mean += shares[draw] * (count + misses + loss_cost * max(played - left, 0))
    return mean
