import numpy as np

from solver.squardle.layout import letters_of
from solver.squardle.retries import retry_odds
from solver.squardle.rules import SquardlePosition
from solver.squardle.search import BoardSearch
from tests.shared_data import shared
from tests.squardle.games import ANSWERS, DAILY, SQUARE, WEEKLY, as_letters


def test_retries_make_the_boards_of_the_site_likelier(site_lists):
    words = letters_of(sorted(site_lists.answers))
    weights = np.ones(len(words))
    lines = shared("games/squardle-freeplay-2000.txt").read_text().splitlines()
    real = retry_odds(DAILY, as_letters(DAILY, [line.split() for line in lines]), words, weights)
    sample = BoardSearch(SquardlePosition(DAILY), words, weights).boards(10_000)
    usual = sample.chances @ retry_odds(DAILY, sample.letters, words, weights)
    assert np.log2(real / usual).mean() > 0.25


def test_a_board_of_any_letters_keeps_a_chance():
    boards = np.random.default_rng(0).integers(26, size=(2000, 25), dtype=np.uint8)
    odds = retry_odds(DAILY, boards, letters_of(ANSWERS), np.ones(len(ANSWERS)))
    assert np.isfinite(odds).all()
    assert odds.min() > 0


def test_weekly_has_no_retries():
    boards = as_letters(WEEKLY, [SQUARE])
    assert retry_odds(WEEKLY, boards, letters_of(ANSWERS), np.ones(len(ANSWERS))).tolist() == [1]
