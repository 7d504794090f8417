"""Write solver/data/squardle-tilts.json, from simulated boards of the shipped likely words.

Usage: python scripts/fit_squardle_tilts.py
"""

import json
from pathlib import Path

import numba
import numpy as np
from numpy.typing import NDArray

from solver.modes import find_mode
from solver.squardle.layout import LETTERS, Letters, Weights, letters_of
from solver.squardle.retries import TILTS_FILE, TRIES, crossings_of, redraws
from solver.squardle.rules import SquardlePosition
from solver.squardle.search import BoardSearch
from solver.words import shipped_lists

TARGET = Path(__file__).parents[1] / "solver" / "data" / TILTS_FILE
BOARDS, TRIAL_BOARDS, ROUNDS = 60_000, 3000, 12
MOST_RATE = 0.055  # uncapped, letters that fit almost nowhere would crowd out the rest
PRESUMED = 20  # sightings of each letter on each crossing, which keep rare letters' tilts near 1


@numba.njit
def simulate(fits: NDArray[np.bool_], bag: Letters, count: int) -> Letters:
    """Draw nine crossing letters. Then, pair by pair, redraw a letter of a line with no word."""
    np.random.seed(count)
    grids = np.zeros((count, 3, 3), np.uint8)
    for grid in grids:
        pair, tries = 0, TRIES
        while pair < 3:
            if tries == TRIES:
                pair = tries = 0
                for square in range(9):
                    grid[square // 3, square % 3] = bag[np.random.randint(len(bag))]
            row = fits[grid[pair, 0], grid[pair, 1], grid[pair, 2]]
            column = fits[grid[0, pair], grid[1, pair], grid[2, pair]]
            if row and column:
                pair, tries = pair + 1, 0
                continue
            later = min(2, pair + np.random.randint(1, 3))
            letter = bag[np.random.randint(len(bag))]
            grid[later if row else pair, later if column else pair] = letter
            tries += 1
    return grids


def simulated_crossings(answers: Letters) -> Letters:
    """Letters are drawn at rates that bring them up about as often as the answers have them."""
    fits = np.zeros((LETTERS,) * 3, dtype=bool)
    fits[tuple(answers[:, ::2].T)] = True
    rates = goal = np.bincount(answers[:, ::2].ravel(), minlength=LETTERS) / answers[:, ::2].size
    for _ in range(ROUNDS):
        bag = np.repeat(np.arange(LETTERS, dtype=np.uint8), (rates * 20_000).astype(int))
        seen = np.bincount(simulate(fits, bag, TRIAL_BOARDS).ravel(), minlength=LETTERS) + 1
        rates = rates * np.sqrt(goal * seen.sum() / seen)
        rates = np.minimum(rates / rates.sum(), MOST_RATE)
    grids = simulate(fits, bag, BOARDS)
    return np.concatenate([grids, grids.transpose(0, 2, 1)])  # the site flips half of its boards


def fitted_tilts(answers: Letters) -> Weights:
    """Scale each crossing's letters in turn, until they are expected as often as they came."""
    wanted = simulated_crossings(answers).reshape(-1, 9)
    weights = np.ones(len(answers))
    search = BoardSearch(SquardlePosition(find_mode("squardle")), answers, weights)
    sample = search.boards(4 * BOARDS, work=10**8)
    crossings = crossings_of(sample.letters).reshape(-1, 9)
    chances = sample.chances * redraws(sample.letters, answers, weights)
    tilts = np.ones((9, LETTERS))
    for square in list(range(9)) * ROUNDS:
        letters = crossings[:, square]
        expected = np.bincount(letters, chances / chances.sum(), LETTERS) * len(wanted)
        seen = np.bincount(wanted[:, square], minlength=LETTERS)
        step = (seen + PRESUMED) / (expected + PRESUMED * tilts[square])
        tilts[square] *= step
        chances *= step[letters]
    return tilts


if __name__ == "__main__":
    rows = fitted_tilts(letters_of(sorted(shipped_lists().answers))).round(2).tolist()
    TARGET.write_text("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")
