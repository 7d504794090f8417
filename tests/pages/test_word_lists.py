"""Word lists in scripts shaped like the sites' own."""

import json
from random import Random

import pytest

from bot.sites import site_for
from solver.modes import find_mode
from solver.words import WordLists, shipped_lists
from tests.shared_data import shared_words

SHIPPED = shipped_lists()


def lists_in(script, selectors, *mode):
    return site_for(find_mode(*mode), selectors).lists_in(script, SHIPPED)


@pytest.mark.parametrize("seed", range(5))
def test_wordles_array_is_split_whatever_the_order_of_its_answers(selectors, seed):
    answers, accepted = shared_words("answers-2309"), shared_words("accepted-14855")
    others = sorted(accepted - answers)
    others[70], others[71] = others[71], others[70]
    words = others + Random(seed).sample(sorted(answers), len(answers))
    script = f'a=["short","array"];const s={json.dumps(words, separators=(",", ":"))};'
    assert lists_in(script, selectors, "wordle") == WordLists(answers, accepted)


QUORDLE = """f({wordBank:e.wordBank,wordBankChill:e.wordBankChill});
    const a$b=["WRONG"],$b=["CHILL","BANAL"],w=[["TODAY"]],x=["POPUP"];
    g({blacklist:"BANAL",wordBank:"BANAL CRANE",wordBankChill:$b,wordBankExtreme:x,weekly:w})"""


@pytest.mark.parametrize(
    ("mode", "answer"), [("daily", "crane"), ("chill", "chill"), ("extreme", "popup")]
)
def test_quordles_banks_are_read_by_their_keys_alone(selectors, mode, answer):
    lists = lists_in(QUORDLE + 'h({allowed:"AAHED"})', selectors, "quordle", mode)
    assert lists == WordLists({answer}, {answer, "banal", "crane", "aahed"})


def test_a_missing_list_of_accepted_words_falls_back(selectors):
    assert lists_in(QUORDLE, selectors, "quordle").accepted == SHIPPED.accepted


@pytest.mark.parametrize("game", ["wordle", "quordle", "squardle"])
def test_another_script_gives_nothing(selectors, game):
    assert lists_in('var answers = ["hello", "world"], wordBank = 3', selectors, game) is None
