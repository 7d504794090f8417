"""Replies in bulk: the scoring rule, compiled, for many guesses against many answers."""

import numpy as np
from numpy.typing import NDArray

from solver.boards import BoardsPosition, hard_mode_faults
from solver.compiling import inner, kernel
from solver.lexicon import Lexicon
from solver.scoring import colours_of, score

Indices = NDArray[np.intp]
Replies = NDArray[np.uint8]
Letters = NDArray[np.uint8]

_score = inner(inline="always")(score)


@kernel
def _fill(slots: Letters, answers: Letters, table: Replies) -> None:
    """`slots` holds the guesses a letter to a row, which lets the inner loop run on vectors."""
    for row in range(len(answers)):
        s, out = answers[row], table[row]
        answer = (s[0], s[1], s[2], s[3], s[4])
        for g in range(len(out)):
            guess = (slots[0, g], slots[1, g], slots[2, g], slots[3, g], slots[4, g])
            out[g] = _score(guess, answer, np.int8)


def _table_of(guesses: Letters, answers: Letters) -> Replies:
    table = np.empty((len(answers), len(guesses)), np.uint8)
    _fill(np.ascontiguousarray(guesses.T), answers, table)
    return table


def _letters_of(word: str) -> Letters:
    return np.frombuffer(word.encode("ascii"), np.uint8) - np.uint8(ord("a"))


def reply_table(lexicon: Lexicon, answers: Indices, guesses: Indices | None = None) -> Replies:
    """The reply of each guess (a column; by default every word) to each answer (a row)."""
    letters = lexicon.letters
    return _table_of(letters if guesses is None else letters[guesses], letters[answers])


def candidates(position: BoardsPosition, lexicon: Lexicon, board: int) -> Indices:
    """The words that can still be this board's answer."""
    words = np.flatnonzero(lexicon.weights)
    for guess, reply in position.rows(board):
        replies = _table_of(_letters_of(guess).reshape(1, -1), lexicon.letters[words])
        words = words[replies[:, 0] == reply]
    return words


def legal_guesses(position: BoardsPosition, lexicon: Lexicon) -> Indices:
    if not position.mode.hard or not position.guesses:
        return np.flatnonzero(lexicon.playable)
    previous, reply = position.rows(0)[-1]
    faults = hard_mode_faults(lexicon.letters.T, _letters_of(previous), colours_of(reply))
    return np.flatnonzero(lexicon.playable & (faults == 0))
