"""Fixed tables of English letter use. Shares are whole billionths, so sums never round."""

import json
from importlib.resources import files
from itertools import product
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from solver.reply_table import Letters
from solver.scoring import WORD_LENGTH

Scores = NDArray[np.int64]

ALPHABET = len(ascii_lowercase)
SLOTS = np.arange(WORD_LENGTH)


def _shares(counts: dict[str, int], length: int) -> Scores:
    keys = map("".join, product(ascii_lowercase, repeat=length))
    table = np.array([counts.get(key, 0) for key in keys], np.int64)
    return np.reshape(table * 10**9 // table.sum(), (ALPHABET,) * length)


_COUNTS = json.loads(files("solver").joinpath("data/letters.json").read_bytes())
LETTER_SHARES = _shares(_COUNTS["letters"], 1)
PAIR_SHARES = _shares(_COUNTS["pairs"], 2)
SLOT_SHARES = np.array([_shares(counts, 1) for counts in _COUNTS["slots"]])


def letters_held(letters: Letters) -> NDArray[np.bool_]:
    """For each word, whether it holds each letter of the alphabet."""
    held = np.zeros((len(letters), ALPHABET), dtype=bool)
    held[np.arange(len(letters))[:, None], letters] = True
    return held


def commonness(letters: Letters) -> Scores:
    """The usual tie-break: the sum of the overall shares of a word's letters."""
    return np.asarray(LETTER_SHARES[letters].sum(axis=1))
