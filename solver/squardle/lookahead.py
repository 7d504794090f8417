"""What the next guess loses by not knowing the board, found by playing it out."""

import numpy as np

from solver.squardle.doubt import replies_to
from solver.squardle.layout import Letters, Numbers, Weights, spell
from solver.squardle.moves import MoveCounter
from solver.squardle.rules import SIDE, SquardlePosition

# Counting one board's moves for every word takes about as long as trying this many guesses.
_BOARD_WORK = 300


class Lookahead:
    """Boards that give a guess the same hints must share the guess that follows it."""

    def __init__(
        self, position: SquardlePosition, words: Letters, boards: Letters, chances: Weights
    ) -> None:
        self._position, self._words, self._boards, self._chances = position, words, boards, chances
        self._counter = MoveCounter(position, words)
        self._counters: dict[bytes, MoveCounter] = {}
        self._totals: dict[tuple[bytes, bytes], float] = {}
        grids = boards.reshape(-1, SIDE, SIDE)
        self._crosses = np.stack([grids[:, position.cursor], grids[:, :, position.cursor]], axis=1)
        self.work = 0

    def loss_after(self, guess: Letters) -> float:
        """The mean moves that the best next guess adds to those of a player who sees the board."""
        replies = replies_to(guess, self._boards, self._position.cursor)
        order = np.argsort(replies, kind="stable")
        _, starts, sizes = np.unique(replies[order], return_index=True, return_counts=True)
        shared = order[np.repeat(sizes > 1, sizes)]
        seeing = self._counter.moves_after(guess[None], self._boards[shared], self._chances[shared])
        groups = zip(starts[sizes > 1].tolist(), sizes[sizes > 1].tolist(), strict=True)
        blind = sum(self._best_total(guess, order[start : start + size]) for start, size in groups)
        return round(float(blind + self._chances[shared].sum() - seeing[0][0]), 4)

    def _best_total(self, guess: Letters, group: Numbers) -> float:
        greens = self._crosses[group[0]] == guess
        state = greens.tobytes()
        if state not in self._counters:
            row, column = np.where(greens, "g", "w").tolist()
            later = self._position.extended(spell(guess), row, column)
            self._counters[state] = MoveCounter(later, self._words)
        if (key := (state, group.tobytes())) not in self._totals:
            moves, work = self._counters[state].moves_after(
                self._words, self._boards[group], self._chances[group]
            )
            self._totals[key] = moves.min()
            self.work += work + _BOARD_WORK * len(group)
        return self._totals[key]
