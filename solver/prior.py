"""How likely each word is to be the answer. Unless the lists are closed, none is ruled out."""

from collections.abc import Mapping
from datetime import date

import numpy as np
from numpy.typing import NDArray

from solver.modes import WORDLE_DAYS, Mode
from solver.vocabulary import Vocabulary
from solver.words import WordLists, shipped_lists

Weights = NDArray[np.float64]

# The share of answers from outside the likely list, where an editor or a machine picks them.
_OUTSIDE_BY_EDITOR, _OUTSIDE_BY_MACHINE = 0.15, 0.002
# Wordle's editors began to run out of listed words in 2026.
_OUTSIDE_OF_LATE, _OF_LATE_SINCE = 0.35, date(2026, 7, 1)
_REPEATS = 0.05
_RECENT_DAYS = 90
# The shares above count as this many days of evidence, so a thin history moves them little.
_PRESUMED_DAYS = 15
# Editors repeat the oldest answers first, and lean towards familiar words.
_AGE_POWER, _LEAST_AGE_WEIGHT = 5, 0.01
_FAMILIARITY_POWER = 0.4


def answer_weights(
    mode: Mode, vocabulary: Vocabulary, past: Mapping[date, str], day: date | None
) -> Weights:
    """Chances that sum to 1. `past` holds only days before `day`."""
    lists, listed = vocabulary.lists, vocabulary.listed
    if lists.closed:
        return _share_out(1, listed)
    outside = _presumed_outside(mode, lists, day)
    if day and past:
        return _share_out(1, _knowing(past, day, vocabulary, outside))
    return _share_out(1, _mixed(1 - outside, 1.0 * listed, outside, vocabulary.plausible * ~listed))


def _mixed(listed_share: float, listed: Weights, outside_share: float, outside: Weights) -> Weights:
    """Each class gets its share, but no word is ever likelier for being off the list."""
    inside, unit = _share_out(listed_share, listed), outside_share / (outside.sum() or 1)
    if listed.any():
        unit = min(unit, listed_share / listed.sum())
    return inside + unit * outside


def _presumed_outside(mode: Mode, lists: WordLists, day: date | None) -> float:
    if mode.dated_answers:
        return _OUTSIDE_OF_LATE if day and day >= _OF_LATE_SINCE else _OUTSIDE_BY_EDITOR
    # The shipped list of likely words is only a guess at any site's own.
    if lists == shipped_lists() or mode.hand_picked:
        return _OUTSIDE_BY_EDITOR
    return _OUTSIDE_BY_MACHINE


def _knowing(
    past: Mapping[date, str], day: date, vocabulary: Vocabulary, presumed_outside: float
) -> Weights:
    """Unused listed words, earlier answers and the rest, each class by its recent share."""
    lists, listed, plausible = vocabulary.lists, vocabulary.listed, vocabulary.plausible
    ages: dict[str, int] = {}
    recent = repeats = outside = 0
    for when, word in sorted(past.items()):
        age = (day - when).days
        if age <= _RECENT_DAYS:
            recent += 1
            repeats += word in ages
            outside += word not in ages and word not in lists.answers
        ages[word] = age

    oldest = max((day - WORDLE_DAYS.day_zero).days, *ages.values())
    weight_by_age = (np.arange(oldest + 1) / oldest) ** _AGE_POWER + _LEAST_AGE_WEIGHT
    weight_by_age[0] = 0
    known = {vocabulary.index[word]: age for word, age in ages.items() if word in vocabulary.index}
    repeatable = np.zeros(len(listed))
    repeatable[list(known)] = weight_by_age[list(known.values())]
    # Repeats of days that we do not know count among the unused words.
    repeats_known = _REPEATS * repeatable.sum() / weight_by_age.sum()

    def share(seen: int, presumed: float) -> float:
        return (seen + presumed * _PRESUMED_DAYS) / (recent + _PRESUMED_DAYS)

    repeat_share, outside_share = share(repeats, repeats_known), share(outside, presumed_outside)
    unused = repeatable == 0
    familiar = plausible**_FAMILIARITY_POWER * listed * unused
    listed_share = 1 - repeat_share - outside_share
    fresh = _mixed(listed_share, familiar, outside_share, plausible * ~listed * unused)
    return fresh + np.minimum(_share_out(repeat_share, repeatable), fresh.max() or 1)


def _share_out(share: float, weights: Weights | NDArray[np.bool_]) -> Weights:
    return np.asarray(share * weights / (weights.sum() or 1), np.float64)
