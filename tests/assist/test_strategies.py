from collections import Counter
from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.boards import BoardsPosition
from solver.lexicon import Lexicon
from solver.modes import MODES, find_mode
from solver.position import start
from solver.scoring import colours_of, score
from solver.strategies.english import LETTER_SHARES, PAIR_SHARES, SLOT_SHARES
from solver.strategies.spec import parse_strategy
from solver.words import WordLists
from tests.assist.samples import ANSWERS, ATCH, BOARD, FOUR, LISTS, QUORDLE, WORDLE, played

SIMPLE = ["alpha", "bigram", "elimination", "entropy", "frequency", "minimax", "position", "random"]
WORDS = sorted(ANSWERS)
CLOSED = Lexicon(WORDLE, WordLists(ANSWERS, LISTS.accepted, closed=True))
LEXICONS = {mode: Lexicon(mode, LISTS) for mode in (WORDLE, QUORDLE, find_mode("wordle", "hard"))}


def rank(spec, position, lexicon, count=1000):
    return parse_strategy(spec, position.mode).rank(position, lexicon, count)


def number(letter):
    return ord(letter) - ord("a")


def commonness(word):
    return sum(LETTER_SHARES[number(letter)] for letter in word)


def group_sizes(word, left):
    return Counter(score(word, answer) for answer in left).values()


# Each definition once more, word by word and without arrays.
SCORES = {
    "alpha": lambda word, left: -left.index(word),
    "frequency": lambda word, left: sum("".join(left).count(letter) for letter in set(word)),
    "position": lambda word, left: sum(word[k] == other[k] for other in left for k in range(5)),
    "bigram": lambda word, left: sum(
        PAIR_SHARES[number(word[k]), number(word[k + 1])] for k in range(4)
    ),
    "elimination": lambda word, left: sum(
        mark * SLOT_SHARES[k, number(answer[k])]
        for answer in left
        if answer != word
        for k, mark in enumerate(colours_of(score(word, answer)))
    ),
}
POSITION = played(WORDLE, "mould", ["crane"])
LEFT = [word for word in WORDS if score("mould", word) == 0]


@pytest.mark.parametrize("name", SCORES)
def test_scores_follow_their_definitions(name):
    def key(word):
        return -SCORES[name](word, LEFT), 0 if name in ("frequency", "position") else -commonness(
            word
        )

    assert rank(name, POSITION, CLOSED) == sorted(LEFT, key=key)


def test_entropy_and_minimax_pick_the_best_split():
    def doubt(word):
        return sum(size * log2(size) for size in group_sizes(word, LEFT))

    def worst(word):
        return max(group_sizes(word, LEFT))

    assert doubt(rank("entropy", POSITION, CLOSED)[0]) == pytest.approx(
        min(map(doubt, CLOSED.words))
    )
    assert worst(rank("minimax", POSITION, CLOSED)[0]) == min(map(worst, CLOSED.words))


def test_the_letter_tables_look_like_english():
    assert LETTER_SHARES.argmax() == number("e")
    assert SLOT_SHARES[0].argmax() == number("s")
    assert PAIR_SHARES[number("q")].argmax() == number("u")


def test_a_chain_sums_ranks():
    rankings = [rank(name, POSITION, CLOSED) for name in ("frequency", "position", "bigram")]
    expected = sorted(LEFT, key=lambda w: (sum(r.index(w) for r in rankings), -commonness(w)))
    assert rank("chain{frequency,position,bigram}", POSITION, CLOSED) == expected


@pytest.mark.parametrize("name", [*SIMPLE, "best"])
def test_a_chain_of_one_is_that_strategy(name):
    assert rank(f"chain{{{name}}}", POSITION, CLOSED, 5) == rank(name, POSITION, CLOSED, 5)


SPECS = st.recursive(
    st.sampled_from([*SIMPLE, "best"]),
    lambda child: (
        st.builds("{}{{{}}}".format, st.sampled_from(["speculate", "most"]), child)
        | st.builds("chain{{{},{}}}".format, child, child)
    ),
    max_leaves=3,
)


@given(
    mode=st.sampled_from(list(LEXICONS)),
    words=st.lists(st.sampled_from([*ATCH, *WORDS]), min_size=6, max_size=6, unique=True),
    turns=st.integers(1, 2),
    children=st.lists(SPECS, min_size=2, max_size=4),
    data=st.data(),
)
def test_the_order_of_a_chains_children_never_matters(mode, words, turns, children, data):
    position = BoardsPosition.scored(mode, words[:turns], words[-mode.words :])
    shuffled = data.draw(st.permutations(children))
    first, second = (
        rank(f"chain{{{','.join(order)}}}", position, LEXICONS[mode])
        for order in (children, shuffled)
    )
    assert first == second != []


def atch_lexicon(mode=WORDLE):
    guesses = frozenset(["clamp", "mamma", "chico", "fuzzy", "vivid", "jiffy", "dizzy"])
    return Lexicon(mode, WordLists(frozenset(ATCH), guesses, closed=True))


def test_speculate_tests_the_most_distinct_letters_once():
    position = played(WORDLE, "batch", ["watch"])
    assert rank("speculate{alpha}", position, atch_lexicon(), 3) == ["clamp", "catch", "hatch"]
    assert rank("speculate{alpha}", position.play("clamp", ["watch"]), atch_lexicon())[0] == "hatch"


def test_speculate_does_not_probe_on_the_last_guess_or_against_hard_mode():
    last = played(WORDLE, "fuzzy vivid jiffy dizzy batch", ["watch"])
    hard = played(find_mode("wordle", "hard"), "batch", ["watch"])
    for position in last, hard:
        assert rank("speculate{alpha}", position, atch_lexicon(position.mode))[0] == "catch"


@pytest.mark.parametrize(
    ("spec", "word"),
    [
        ("alpha", "abbey"),
        ("fewest{alpha}", "abbey"),
        ("most{alpha}", "batch"),
        ("ordered{alpha}", "dizzy"),
    ],
)
def test_the_policy_chooses_the_board(spec, word):
    answers = frozenset([*ATCH, "dizzy", "fuzzy", "jiffy", "abbey", "abbed", "crane"])
    lexicon = Lexicon(QUORDLE, WordLists(answers, answers, closed=True))
    position = played(QUORDLE, "crane", ["jiffy", "watch", "abbey", "crane"])
    assert rank(spec, position, lexicon)[0][:4] == word[:4]
    forced = position.play("abbed", ["jiffy", "watch", "abbey", "crane"])
    assert rank(spec, forced, lexicon)[0] == "abbey"


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.game != "squardle"], ids=str)
@pytest.mark.parametrize("spec", [*SIMPLE, "speculate{chain{frequency,entropy}}", "ordered{best}"])
def test_strategies_win_every_mode_with_legal_new_words(mode, spec):
    lexicon, position = Lexicon(mode, LISTS), start(mode)
    while not position.outcome:
        word = rank(spec, position, lexicon, 1)[0]
        assert word == rank(spec, position, lexicon, 7)[0]
        assert position.objection(word) is None and word not in position.guesses
        position = position.play(word, FOUR[: mode.words])
    assert position.outcome == "won"


@pytest.mark.parametrize("spec", SIMPLE)
def test_an_unlisted_answer_is_found_and_a_refused_word_is_not_played(spec):
    answer = min(LISTS.accepted - ANSWERS)
    refused = rank(spec, start(WORDLE), LEXICONS[WORDLE], 1)
    lexicon, position = LEXICONS[WORDLE].without(refused), start(WORDLE)
    while not position.outcome:
        position = position.play(rank(spec, position, lexicon, 1)[0], [answer])
    assert position.outcome == "won" and refused[0] not in position.guesses


@pytest.mark.parametrize("spec", ["random", "chain{random,hints}"])
def test_random_wins_squardle(spec):
    mode = find_mode("squardle")
    lexicon, position = Lexicon(mode, LISTS), start(mode)
    while not position.outcome:
        position = position.play(rank(spec, position, lexicon, 1)[0], BOARD)
    assert position.outcome == "won"
