"""How likely each word is to be the answer."""

from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray

from solver.modes import Mode
from solver.words import OBSCURE, WordLists, plausibility


def answer_weights(
    mode: Mode, words: Sequence[str], lists: WordLists, past: Mapping[date, str], day: date | None
) -> NDArray[np.float64]:
    listed = np.array([word in lists.answers for word in words])
    if lists.closed:
        return listed / float(listed.sum())
    known = plausibility()
    outside = np.array([known.get(word, OBSCURE) for word in words]) * ~listed
    share = 0.15 if mode.game == "wordle" else 0.002
    weights = (1 - share) * listed / max(listed.sum(), 1) + share * outside / (outside.sum() or 1)
    return np.asarray(weights / weights.sum())
