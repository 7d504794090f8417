"""Replies in bulk: the scoring rule, compiled, for every guess against many secrets."""

from functools import lru_cache

import numpy as np
from numba import njit
from numpy.typing import NDArray

from solver.boards import BoardsPosition, hard_mode_objection
from solver.feedback import score
from solver.lexicon import Lexicon

Indices = NDArray[np.intp]
Replies = NDArray[np.uint8]

_score = njit(inline="always")(score)


@njit(cache=True)
def _fill(guesses: Replies, secrets: Replies, rows: Indices, table: Replies) -> None:
    """`guesses` has a row for each slot, which lets the inner loop run on vectors."""
    for row in rows:
        s, out = secrets[row], table[row]
        secret = (s[0], s[1], s[2], s[3], s[4])
        for g in range(len(out)):
            guess = (guesses[0, g], guesses[1, g], guesses[2, g], guesses[3, g], guesses[4, g])
            out[g] = _score(guess, secret)


def replies_of(guess: str, lexicon: Lexicon) -> Replies:
    """The reply that any five letters get from each word as the secret."""
    slots = (np.frombuffer(guess.encode("ascii"), np.uint8) - ord("a")).reshape(-1, 1)
    column = np.empty((len(lexicon.words), 1), np.uint8)
    _fill(slots, lexicon.letters, np.arange(len(column)), column)
    return column[:, 0]


@lru_cache(maxsize=3)
def _table_for(spelling: bytes, size: int) -> tuple[Replies, NDArray[np.bool_]]:
    # Memory is only taken as rows are written, so a late turn costs little.
    return np.empty((size, size), np.uint8), np.zeros(size, dtype=bool)


def reply_table(lexicon: Lexicon, secrets: Indices) -> Replies:
    """A table of [secret, guess] over all words, in which the rows of `secrets` are filled."""
    table, filled = _table_for(lexicon.letters.tobytes(), len(lexicon.words))
    missing = secrets[~filled[secrets]]
    if len(missing):
        _fill(np.ascontiguousarray(lexicon.letters.T), lexicon.letters, missing, table)
        filled[missing] = True
    return table


def candidates(position: BoardsPosition, lexicon: Lexicon, board: int) -> Indices:
    """The words that can still be this board's answer."""
    fits = lexicon.weights > 0
    for guess, reply in position.rows(board):
        fits &= replies_of(guess, lexicon) == reply
    return np.flatnonzero(fits)


def legal_guesses(position: BoardsPosition, lexicon: Lexicon) -> Indices:
    playable = np.flatnonzero(lexicon.playable)
    if not position.mode.hard or not position.guesses:
        return playable
    row = position.rows(0)[-1]
    return playable[[not hard_mode_objection(lexicon.words[word], *row) for word in playable]]
