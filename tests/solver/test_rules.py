from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.boards import BoardsPosition, hard_mode_objection
from solver.lexicon import Lexicon
from solver.modes import find_mode
from solver.reply_table import candidates, legal_guesses, reply_table
from solver.scoring import digits_of, score
from solver.words import WordLists

# Three letters make repeats, the hard part of scoring, common.
words = st.text("abc", min_size=5, max_size=5)


def scored_the_long_way(guess, answer):
    spare = Counter(s for g, s in zip(guess, answer, strict=True) if g != s)
    digits = ""
    for g, s in zip(guess, answer, strict=True):
        digits += "2" if g == s else "1" if spare[g] > 0 else "0"
        spare[g] -= g != s
    return digits


@pytest.mark.parametrize(
    ("guess", "answer", "digits"),
    [("hello", "world", "00021"), ("sease", "essay", "11110"), ("speed", "abide", "00101")],
)
def test_known_replies(guess, answer, digits):
    assert digits_of(score(guess, answer)) == digits


@given(words, words)
def test_score_counts_copies(guess, answer):
    assert digits_of(score(guess, answer)) == scored_the_long_way(guess, answer)


@given(st.frozensets(words, min_size=1, max_size=70))
def test_compiled_table_agrees_with_score(some):
    lexicon = Lexicon(find_mode("wordle"), WordLists(some, some))
    table = reply_table(lexicon, np.arange(len(some)))
    assert table.tolist() == [[score(g, s) for g in lexicon.words] for s in lexicon.words]


@pytest.mark.parametrize(
    ("guess", "objection"),
    [
        ("spied", "3rd letter must be E"),
        ("shelf", "Guess must contain E"),
        ("creek", "1st letter must be S"),
        ("sheen", None),
        ("steer", None),
        ("steep", None),
    ],
)
def test_hard_mode_keeps_greens_and_counts(guess, objection):
    assert hard_mode_objection(guess, "sweme", score("sweme", "sheep")) == objection


@given(st.frozensets(words, min_size=2, max_size=30), words)
def test_every_candidate_is_legal_in_hard_mode(some, guess):
    mode = find_mode("wordle", "hard")
    lexicon = Lexicon(mode, WordLists(some, some))
    position = BoardsPosition.scored(mode, [guess], [min(some)])
    legal = lexicon.spell(legal_guesses(position, lexicon))
    assert list(legal) == [word for word in lexicon.words if not position.objection(word)]
    assert min(some) in lexicon.spell(candidates(position, lexicon, 0))
    assert set(lexicon.spell(candidates(position, lexicon, 0))) <= set(legal)


def test_sequence_shows_a_board_once_the_one_before_is_solved():
    mode, answers = find_mode("quordle", "sequence"), ["hello", "world", "tests", "value"]
    position = BoardsPosition.scored(mode, ["stair", "hello"], answers)
    assert [len(replies) for replies in position.replies] == [2, 2, 0, 0]
    assert [len(replies) for replies in position.after(1).replies] == [1, 0, 0, 0]
