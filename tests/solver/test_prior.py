from datetime import date, timedelta
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.lexicon import Lexicon
from solver.modes import find_mode
from solver.words import WordLists, shipped_lists

WORDLE, TODAY = find_mode("wordle"), date(2026, 6, 1)
LISTED = Random(0).sample(sorted(shipped_lists().answers), 2000)
OUTSIDE = sorted(shipped_lists().answers.difference(LISTED))
LISTS = WordLists(frozenset(LISTED), shipped_lists().accepted)


def history(newest_first):
    return {TODAY - timedelta(days=age): word for age, word in enumerate(newest_first, start=1)}


def weights(past):
    lexicon = Lexicon(WORDLE, LISTS, past=past, day=TODAY)
    return dict(zip(lexicon.words, lexicon.weights, strict=True))


@pytest.mark.parametrize("days", [0, 1, 7, 1500])
def test_no_word_is_ruled_out(days):
    chances = np.array(list(weights(history(LISTED[:days])).values()))
    assert chances.min() > 0
    assert chances.sum() == pytest.approx(1)


def test_answers_of_the_day_itself_and_later_are_not_seen():
    past = history(LISTED[:100])
    spoilt = {**past, TODAY: LISTED[100], TODAY + timedelta(days=1): LISTED[101]}
    assert weights(spoilt) == weights(past)
    assert Lexicon(WORDLE, LISTS).on(TODAY, spoilt).weights.tolist() == [*weights(past).values()]


@pytest.mark.parametrize("days", [3, 1500])
def test_an_earlier_answer_is_less_likely_than_an_unused_one(days):
    known = weights(history(LISTED[:days]))
    assert max(known[word] for word in LISTED[:days]) < min(known[word] for word in LISTED[days:])


def test_shares_follow_the_recent_days():
    def outside_share(recent):
        known = weights(history(recent + LISTED[200:1500]))
        return sum(chance for word, chance in known.items() if word not in LISTS.answers)

    assert outside_share(LISTED[:90]) < 0.05
    assert outside_share(OUTSIDE[:36] + LISTED[:54]) == pytest.approx(0.37, abs=0.02)


def test_without_a_history_a_recent_puzzle_expects_more_unlisted_words():
    def outside_share(day):
        lexicon = Lexicon(WORDLE, LISTS, day=day)
        return 1 - lexicon.weights[[lexicon.index[word] for word in LISTED]].sum()

    assert outside_share(date(2027, 1, 1)) > 1.5 * outside_share(date(2023, 1, 1))


def test_old_answers_come_back_before_new_ones():
    known = weights(history(LISTED[1490:1500] + LISTED[:1500]))
    assert known[LISTED[1480]] > 10 * known[LISTED[20]]


def test_closed_lists_are_even_and_exclusive():
    lexicon = Lexicon(WORDLE, WordLists(LISTS.answers, LISTS.accepted, closed=True))
    assert set(lexicon.spell(np.flatnonzero(lexicon.weights))) == LISTS.answers
    assert len(set(lexicon.weights)) == 2


@settings(max_examples=25)
@given(
    st.sampled_from([WORDLE, find_mode("quordle"), find_mode("quordle", "weekly")]),
    st.sampled_from([LISTS, shipped_lists()]),
    st.sampled_from([None, date(2023, 1, 1), TODAY, date(2027, 1, 1)]),
    st.integers(0, 90),
    st.integers(0, 1700),
)
def test_a_rarer_word_is_never_likelier(mode, lists, day, unlisted_days, listed_days):
    """Other things equal: neither was an answer before, and the rarer is not the one listed."""
    past = history(OUTSIDE[:unlisted_days] + LISTED[:listed_days])
    lexicon = Lexicon(mode, lists, past=past, day=day)
    plausible = lexicon.vocabulary.plausible
    listed, unused = lexicon.vocabulary.listed, ~np.isin(lexicon.words, [*past.values()])
    for rarer, commoner in ((listed, listed), (~listed, ~listed), (~listed, listed)):
        for level in set(plausible):
            rare = lexicon.weights[unused & rarer & (plausible <= level)]
            common = lexicon.weights[unused & commoner & (plausible >= level)]
            assert rare.max(initial=0) <= common.min(initial=1) * (1 + 1e-9)


def test_light_is_likelier_than_wight_and_bight():
    lexicon = Lexicon(WORDLE, day=date(2027, 1, 1))
    light, *rare = (lexicon.weights[lexicon.index[word]] for word in ("light", "wight", "bight"))
    assert light >= 2 * max(rare)
