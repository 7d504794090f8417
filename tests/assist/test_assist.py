import re

import pytest

from solver.modes import find_mode
from solver.notation import parse_position
from solver.scoring import digits_of, score
from tests.assist.samples import FOUR, QUORDLE, SQUARDLE, turns
from tests.shared_data import shared

NINE = "stair hello bound works value tweet usurp world tests"


def last_advice(result):
    """What was printed between the last two prompts."""
    return re.split(r"^\w+> .*$", result.stdout, flags=re.MULTILINE)[-2]


def test_bare_feedback_is_for_the_top_word(run, suggest):
    top = suggest("wordle")["suggestions"][0]
    feedback = digits_of(score(top, "world"))
    shown = run("assist", "wordle", lines=[feedback])
    assert shown.exit_code == 0
    assert (
        last_advice(shown).strip() == run("suggest", "wordle", f"{top}:{feedback}").stdout.strip()
    )


@pytest.mark.parametrize(
    "lines",
    [["ebony:10002"], ["EBONY", "ybbbg"], [".ebonY"], ["crane:00000", "undo", "ebony 🟨⬛⬛⬛🟩"]],
)
def test_another_word_can_be_played(run, lines):
    assert "(E) b  o  n [Y]" in last_advice(run("assist", "wordle", lines=lines))


def test_a_word_said_twice_is_qordles_all_grey(run):
    assert " m  o  u  l  d" in last_advice(run("assist", "wordle", lines=["mould", "mould"]))


def test_quordle_is_won_on_the_ninth_guess(run):
    result = run("assist", "quordle", lines=turns(QUORDLE, NINE, FOUR))
    assert result.exit_code == 0
    assert result.stdout.endswith("Won in 9 guesses.\n")


def test_undo_reopens_every_board(run):
    first, second = turns(QUORDLE, "stair hello", FOUR)
    undone = run("assist", "quordle", lines=[first, second, "undo"])
    assert last_advice(undone) == last_advice(run("assist", "quordle", lines=[first]))


@pytest.mark.parametrize(
    "slip",
    ["0012", "00130", "cran:00120", "[bold]", "crane:22221", "fix", "fix 9 00000", "fix 1 x"],
)
def test_a_mistyped_line_loses_nothing(run, slip):
    clean = run("assist", "wordle", lines=["crane:01000", "moist:02000"])
    slipped = run("assist", "wordle", lines=["undo", "crane:01000", slip, "", "moist:02000"])
    assert "no turn to undo" in slipped.stdout
    assert last_advice(slipped) == last_advice(clean)


def test_fixing_an_earlier_turn_brings_in_the_line_that_showed_it_up(run):
    result = run("assist", "wordle", lines=["crane:00000", "world:22222", "fix 1 01000"])
    assert "Type 'fix 1'" in result.stdout
    assert result.stdout.endswith("Won in 2 guesses.\n")


def test_a_lost_game_exits_with_1(run):
    assert run("assist", "wordle", lines=["crane:01000"] * 6).exit_code == 1


def test_sequence_asks_for_the_rows_of_a_board_that_opens(run):
    lines = ["crane:00001", "hello:22222", "0100", "01000", "00021", "moist:02000"]
    result = run("assist", "quordle", "--mode", "sequence", lines=lines)
    assert "CRANE on board 2>" in result.stdout and "HELLO on board 2>" in result.stdout
    rows = turns(find_mode("quordle", "sequence"), "crane hello moist", FOUR)
    suggested = run("suggest", "quordle", *rows, "--mode", "sequence").stdout
    assert last_advice(result).strip() == suggested.strip()


def test_rescue_asks_for_its_prefilled_words(run):
    first, second = turns(QUORDLE, "crane moist", FOUR)
    result = run("assist", "quordle", "--mode", "rescue", lines=[first[6:], first, second])
    assert result.stdout.count("Prefilled row>") == 3
    assert "Guess 3 of 9" in last_advice(result)


def with_greens_retyped(lines):
    for number, line in enumerate(lines):
        word, cursor, *halves = line.split()
        greens, k = parse_position(SQUARDLE, lines[:number]).greens, int(cursor)
        row, column = (half.split(",") for half in halves)
        row = ["g" if (x, k) in greens else hint for x, hint in enumerate(row)]
        column = ["g" if (k, y) in greens else hint for y, hint in enumerate(column)]
        yield f"{word} {','.join(row)} {','.join(column)}"


@pytest.mark.parametrize("as_typed", [list, with_greens_retyped])
def test_a_real_squardle_is_followed(run, as_typed):
    lines = list(as_typed(shared("games/squardle-daily-67.txt").read_text().splitlines()))
    words = "--answers", shared("words/answers-2315.txt"), "--strategy", "hints", "--top", 1
    result = run("assist", "squardle", *words, lines=lines)
    assert result.stdout.endswith("Won in 13 guesses.\n")
    assert re.search(r"Row 5 +1 candidate +SHONE", result.stdout)
