import pytest

from bot.practice.banks import bank
from bot.support.cache import DiskCache
from bot.words.knowledge import known_lists
from bot.words.list_check import fits_known_words
from solver.modes import all_modes, find_mode
from solver.words import WordLists, shipped_lists
from tests.shared_data import shared_words

ANSWERS, ACCEPTED = shipped_lists().answers, shipped_lists().accepted
OTHERS = ACCEPTED - ANSWERS
BAD = {
    "only the non-answers": WordLists(frozenset(sorted(OTHERS)[::5]), OTHERS),
    "the two lists swapped": WordLists(frozenset(sorted(OTHERS)[::2]), ACCEPTED),
    "most everyday words refused": WordLists(frozenset(sorted(ANSWERS)[::4]), OTHERS),
    "answers cut short": WordLists(frozenset(sorted(ANSWERS)[:1000]), ACCEPTED),
    "one answer": WordLists(frozenset({"today"}), ACCEPTED),
    "not English": WordLists(frozenset(word[::-1] for word in ANSWERS), ACCEPTED),
    "not five letters": WordLists(ANSWERS | {"sixers"}, ACCEPTED),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_list_is_not_used_even_from_the_cache(fault):
    lists = BAD[fault]
    assert not fits_known_words(lists)
    entry = {"answers": sorted(lists.answers), "accepted": sorted(lists.accepted)}
    DiskCache("words")["wordle-classic"] = entry
    assert known_lists(find_mode("wordle")) is shipped_lists()


def test_the_practice_sites_lists_pass():
    for name in {mode.bank for mode in all_modes()}:
        assert fits_known_words(WordLists(bank(name), ACCEPTED)), name


@pytest.mark.parametrize("accepted", ["accepted-12947", "accepted-12972", "accepted-14855"])
def test_the_real_lists_pass(accepted):
    banks = ["quordle-classic-2204", "quordle-chill-948", "quordle-extreme-1934"]
    for name in ["answers-2309", "answers-2315", "likely-3200", *banks]:
        assert fits_known_words(WordLists(shared_words(name), shared_words(accepted))), name
