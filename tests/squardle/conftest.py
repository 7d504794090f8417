import pytest

from solver.lexicon import Lexicon
from solver.modes import find_mode
from solver.words import WordLists
from tests.shared_data import shared_words


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon(find_mode("squardle"))


@pytest.fixture(scope="session")
def site_lists():
    return WordLists(shared_words("answers-2315"), shared_words("accepted-12972"))
