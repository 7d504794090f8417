import re

import pytest

from solver.modes import MODES
from solver.words import OFFENSIVE
from tests.assist.samples import BOARD, FOUR, QUORDLE, turns

NINE = ["stair", "hello", "bound", "works", "value", "tweet", "usurp", "world", "tests"]


def test_quordle_boards_stand_side_by_side_and_go_blank_once_solved(run):
    result = run("game", "quordle", "--secret", ",".join(FOUR), lines=NINE)
    assert result.exit_code == 0
    assert result.stdout.endswith("Won in 9 guesses.\n")
    last_row = result.stdout.splitlines()[-3]
    assert last_row.strip() == "[T][E][S][T][S]" and last_row.index("[") == 2 * 18


def test_refused_words_cost_nothing(run):
    lines = ["zzzzz", "cat", "[red]", "crane", "moist", "WORLD"]
    result = run("game", "wordle", "--mode", "hard", "--secret", "world", lines=lines)
    for message in "ZZZZZ is not in", "'cat' is not", "'[red]' is not", "Guess must contain R":
        assert message in result.stdout
    assert "Won in 2 guesses." in result.stdout


def test_a_loss_shows_the_answer_and_exits_with_1(run):
    result = run("game", "wordle", "--secret", "world", lines=["crane"] * 6)
    assert result.exit_code == 1
    assert result.stdout.count("WORLD") == 1 and result.stdout.endswith("The word was WORLD.\n")


def test_a_hint_is_what_suggest_says(run, suggest):
    result = run("game", "quordle", "--secret", ",".join(FOUR), lines=["crane", "hint"])
    word = suggest("quordle", *turns(QUORDLE, "crane", FOUR))["suggestions"][0]
    assert f"Hint: try {word.upper()}." in result.stdout


def test_squardle_is_won_by_its_six_words(run):
    result = run("game", "squardle", "--secret", ",".join(BOARD), lines=BOARD)
    assert "Won in" in result.stdout
    assert "".join(f"[{letter}]" for letter in BOARD[1].upper()) in result.stdout


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.game != "squardle"], ids=str)
def test_a_seed_repeats_its_puzzle_and_the_answers_win_it(run, mode):
    arguments = "game", mode.game, "--mode", mode.name, "--seed", 4
    answers = re.findall("[A-Z]{5}", run(*arguments, lines=["quit"]).stdout.splitlines()[-1])
    assert f"Won in {mode.words + mode.prefilled} guess" in run(*arguments, lines=answers).stdout


@pytest.mark.parametrize(("no_color", "tiles"), [(None, "\x1b[1;97;"), ("1", " c (R) a  n  e")])
def test_colour_or_brackets_tell_the_tiles_apart(run, no_color, tiles):
    env = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": no_color}
    assert tiles in run("game", "wordle", "--secret", "world", lines=["crane"], env=env).stdout


@pytest.mark.parametrize("answer", ["hello", "hello,world,tests,zzzzz", ""])
def test_a_bad_secret_is_refused(run, answer):
    result = run("game", "quordle", "--secret", answer)
    assert result.exit_code == 2 and result.stderr.startswith("Error:")


def test_no_offensive_word_is_drawn(run, tmp_path):
    (tmp_path / "answers").write_text(" ".join([*OFFENSIVE, "crane"]))
    for seed in range(5):
        shown = run("game", "wordle", "--answers", tmp_path / "answers", "--seed", seed).stdout
        assert shown.endswith("The word was CRANE.\n")
