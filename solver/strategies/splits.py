"""How each guess would split the candidates into groups with the same reply."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.compiling import kernel
from solver.reply_table import Indices, Replies, reply_table
from solver.scoring import REPLY_COUNT
from solver.strategies.english import commonness
from solver.strategies.one_board import OpenBoard

Floats = NDArray[np.float64]
_TABLE_BYTES = 4_000_000  # Guesses are measured a block at a time, to stay in the cache.


@dataclass(frozen=True)
class Splits:
    """Each array has an entry for each guess that tells something or may win."""

    board: OpenBoard
    guesses: Indices
    groups: Floats
    heaviest: Floats
    entropy: Floats
    chance: Floats

    def best_by(self, count: int, *scores: NDArray[np.number]) -> list[str]:
        """Of equal words, the one likeliest to be the answer comes first."""
        tie_break = commonness(self.board.lexicon.letters[self.guesses])
        return self.board.best_of(self.guesses, count, *scores, self.chance, tie_break)


def splits_of(board: OpenBoard, answers: Indices, weights: Floats) -> Splits:
    lexicon, legal = board.lexicon, board.legal_guesses()
    chance = np.zeros(len(lexicon.words))
    chance[answers] = weights / weights.sum()
    blocks = np.array_split(legal, 1 + len(legal) * len(answers) // _TABLE_BYTES)
    measures = np.hstack(
        [_measure(reply_table(lexicon, answers, block), chance[answers]) for block in blocks]
    )
    useful = (measures[0] > 1) | (chance[legal] > 0)
    # Rounded, so that equal splits tie whatever the order of the sums.
    groups, heaviest, entropy = measures[:, useful].round(10)
    return Splits(board, legal[useful], groups, heaviest, entropy, chance[legal[useful]])


@kernel(allocates=True)
def _measure(table: Replies, chances: Floats) -> Floats:
    """For each guess: its groups, the heaviest one's share, and the entropy."""
    answers, guesses = table.shape
    measures = np.zeros((3, guesses))
    mass = np.zeros(REPLY_COUNT)
    for guess in range(guesses):
        for answer in range(answers):
            mass[table[answer, guess]] += chances[answer]
        # Find the groups through the answers, if they are fewer than the replies.
        for i in range(min(answers, REPLY_COUNT)):
            reply = table[i, guess] if answers < REPLY_COUNT else i
            share = mass[reply]
            if share > 0:
                mass[reply] = 0
                measures[0, guess] += 1
                measures[1, guess] = max(measures[1, guess], share)
                measures[2, guess] -= share * np.log2(share)
    return measures
