import json
from datetime import date

import pytest

from solver.errors import InputError
from solver.squardle.rules import SquardlePosition, grid_of, most_guesses
from tests.shared_data import shared
from tests.squardle.games import BOARD, DAILY, SQUARE, WEEKLY, after


def test_every_hint_cursor_and_budget_that_the_site_scored():
    lines = shared("games/squardle-scored-400.jsonl").read_text().splitlines()
    assert len(lines) == 400
    for game in map(json.loads, lines):
        position = SquardlePosition(DAILY)
        for scored in game["turns"]:
            assert (position.outcome, position.cursor) == (None, scored["cursor"])
            position = position.play(scored["guess"], game["rows"] + game["cols"])
            assert str(position.turns[-1]) == "{guess} {row} {col}".format(**scored)
            assert position.guesses_left == scored["remaining"]
        assert (position.outcome == "won") == game["won"]


def test_the_rows_alone_win_weekly_and_earn_every_bonus():
    assert after(WEEKLY, SQUARE[:1], SQUARE).guesses_left == 8
    position = after(WEEKLY, SQUARE[:5], SQUARE)
    assert [turn.cursor for turn in position.turns] == [0, 1, 2, 3, 4]
    assert (position.outcome, position.guesses_left) == ("won", most_guesses(WEEKLY) - 5)


def test_weekly_stays_on_the_line_that_holds_every_open_square():
    position = after(WEEKLY, [*SQUARE[:4], "fuzzy"], SQUARE)
    assert {y for _, y in position.open_squares} == {4}
    assert len(position.open_squares) > 1
    assert position.cursor == 4


def test_the_last_square_of_weekly_is_offered_to_both_of_its_cursors():
    position = after(WEEKLY, [*SQUARE[:4], "enzer"], SQUARE)
    assert position.open_squares == {(2, 4)}
    assert position.cursor == 2
    assert position.play("fuzzy", SQUARE).cursor == 4


@pytest.mark.parametrize(("mode", "answers"), [(DAILY, BOARD), (WEEKLY, SQUARE)])
def test_a_game_without_greens_is_lost_at_the_budget(mode, answers):
    assert after(mode, ["qqqqq"] * (mode.budget - 1), answers).outcome is None
    assert after(mode, ["qqqqq"] * mode.budget, answers).outcome == "lost"


def test_weekly_one_began_on_the_first_sunday_of_may_2022():
    assert [WEEKLY.calendar.number_on(date(2022, 5, day)) for day in (1, 7, 8)] == [1, 1, 2]


def test_words_that_do_not_cross_are_refused():
    with pytest.raises(InputError, match="CRANE does not fit"):
        grid_of(DAILY, (*BOARD[:5], "crane"))
