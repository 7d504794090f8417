"""How the site's retries favour some boards, beyond what the odds of single words can say.

The site settles the first row and column, then the middle pair, then the last. While a pair has
no words it redraws one of its letters, so a letter with few rivals is found more often than one
fair draw would find it.
"""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from solver.modes import Mode
from solver.squardle.layout import LETTERS, Letters, Weights
from solver.squardle.rules import SIDE, has_holes

TRIES = 27  # for each pair of lines, before the site starts afresh
_TRIES_AT_AN_END = 20  # the centre uses up the others
TILTS_FILE = "squardle-tilts.json"


def crossings_of(boards: Letters) -> Letters:
    return boards.reshape(-1, SIDE, SIDE)[:, ::2, ::2]


def retry_odds(mode: Mode, boards: Letters, letters: Letters, weights: Weights) -> Weights:
    """What to multiply each board's chance by. Weekly's boards are not made this way."""
    if not has_holes(mode):
        return np.ones(len(boards))
    tilts = _tilts()[np.arange(9), crossings_of(boards).reshape(-1, 9)]
    return np.asarray(redraws(boards, letters, weights) * tilts.prod(axis=1))


def redraws(boards: Letters, letters: Letters, weights: Weights) -> Weights:
    """The mean draws spent on the last corner, times those on the ends of the middle lines."""
    fits = np.zeros((LETTERS,) * 3)  # by first, third and fifth letter
    np.maximum.at(fits, tuple(letters[:, ::2].T), weights / weights.max())
    grid = crossings_of(boards)
    corner = fits[grid[:, 2, 0], grid[:, 2, 1]] * fits[grid[:, 0, 2], grid[:, 1, 2]]
    end = fits.mean(axis=2)
    again = (1 - end) * _draws(end, _TRIES_AT_AN_END)
    middle = 1 + again[grid[:, 1, 0], grid[:, 1, 1]] + again[grid[:, 0, 1], grid[:, 1, 1]]
    return np.asarray(_draws(corner.mean(axis=1), TRIES) * middle)


def _draws(chance: Weights, most: int) -> Weights:
    """The mean number of draws until one succeeds or `most` have failed."""
    chance = np.maximum(chance, 1e-9)
    return np.asarray((1 - (1 - chance) ** most) / chance)


@cache
def _tilts() -> Weights:
    """[crossing, letter]: what `redraws` leaves unexplained. See scripts/fit_squardle_tilts.py."""
    return np.array(json.loads((files("solver") / "data" / TILTS_FILE).read_text()))
