"""How the way that boards are made tilts the chances of their words."""

from functools import lru_cache

import numpy as np

from solver.modes import Mode
from solver.squardle.beliefs import propagate
from solver.squardle.layout import LETTERS, Letters, Weights, codes_of, layout_of
from solver.squardle.rules import SIDE, has_holes

_ROUNDS = 6
_DAMPING = 0.35  # a letter's tilt acts through two words and draws others with it
_MOST_STEP = 2.0


def word_weights(mode: Mode, letters: Letters, weights: Weights) -> Weights:
    """Weights whose product, over a board's words, is in proportion to the board's chance.

    The site draws the crossing letters, about as often as the answers have them in those slots,
    and then a word for each line. So words that agree on their crossings share one chance.
    Weekly's boards are so few that they are listed instead, and each is as likely as the next.
    """
    if not has_holes(mode):
        return weights
    return _crossings_first(mode, letters.tobytes(), weights.tobytes())


@lru_cache(maxsize=4)
def _crossings_first(mode: Mode, spelling: bytes, prior: bytes) -> Weights:
    layout = layout_of(mode)
    letters, weights = np.frombuffer(spelling, np.uint8).reshape(-1, SIDE), np.frombuffer(prior)
    crossings = letters[:, list(layout.crossing_slots)]
    _, examples, pattern = np.unique(codes_of(crossings), return_index=True, return_inverse=True)
    rivals = np.bincount(pattern, weights / weights.max())
    goal = np.bincount(crossings.ravel(), np.repeat(weights, crossings.shape[1]), LETTERS)
    squares = [square for square, places in layout.places.items() if len(places) == 2]

    tilt = np.ones(LETTERS)
    for _ in range(_ROUNDS):
        patterns = np.minimum(rivals, 1) * tilt[crossings[examples]].prod(axis=1)
        beliefs = propagate(layout, letters[examples], [patterns] * len(layout.lines))
        if beliefs is None:
            break
        shares = beliefs.overlap[squares].mean(axis=0)
        wanted = np.divide(goal / goal.sum(), shares, out=np.ones(LETTERS), where=shares > 0)
        tilt *= np.clip(wanted, 1 / _MOST_STEP, _MOST_STEP) ** _DAMPING
    return np.asarray(weights / np.maximum(rivals, 1)[pattern] * tilt[crossings].prod(axis=1))
