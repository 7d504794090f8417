from random import Random

import pytest

from solver.errors import InputError
from solver.squardle.generate import draw_board
from solver.squardle.rules import grid_of
from tests.squardle.games import ANSWERS, BOARD, DAILY, WEEKLY, drawn


@pytest.mark.parametrize(("mode", "squares", "draws"), [(DAILY, 21, 100), (WEEKLY, 25, 4)])
def test_boards_are_different_answers_that_cross(mode, squares, draws):
    boards = {drawn(mode, seed) for seed in range(draws)}
    assert len(boards) == draws
    for board in boards:
        assert len(set(board) & set(ANSWERS)) == mode.words
        assert len(grid_of(mode, board)) == squares


def test_boards_begin_all_over_the_alphabet():
    assert len({drawn(DAILY, seed)[0][0] for seed in range(100)}) >= 15


def test_the_seed_alone_decides():
    assert draw_board(DAILY, ANSWERS[::-1], Random(3)) == drawn(DAILY, 3)


def test_a_list_with_one_board_gives_it():
    assert set(draw_board(DAILY, BOARD, Random(0))) == set(BOARD)


@pytest.mark.parametrize("answers", [[], ["level"], BOARD[:5]])
@pytest.mark.parametrize("mode", [DAILY, WEEKLY])
def test_a_list_with_no_board_is_refused(mode, answers):
    with pytest.raises(InputError, match="Use a longer list"):
        draw_board(mode, answers, Random(0))
