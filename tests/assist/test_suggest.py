import re
import subprocess
import sys
from datetime import date

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.words.adviser import WordChoice
from bot.words.past_answers import add_answers, days_before, remember_answer
from solver.modes import MODES
from tests.assist.samples import ANSWERS_BY_COUNT, BOARD, FOUR, QUORDLE, SQUARDLE, WORDLE, turns
from tests.shared_data import shared


def test_knuths_example_leaves_two_words(run, suggest):
    rows = "excel:00020", "buyer:02022", "fumer:02022", "purer:12022"
    arguments = "wordle", *rows, "--answers", shared("words/sgb-5757.txt"), "--closed"
    answer = suggest(*arguments)
    assert answer["candidates"] == [2]
    assert sorted(answer["suggestions"][:2]) == ["duper", "super"]
    shown = run("suggest", *arguments).stdout
    assert "2 candidates  DUPER SUPER" in shown
    assert re.search(r"SUPER +1\.50 +50\.0%", shown)


def test_repeated_letters_keep_the_answer(suggest):
    assert "essay" in suggest("wordle", "sease:11110", "--strategy", "alpha")["suggestions"]


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_every_mode_gets_words_and_a_count_for_each_board(suggest, mode):
    answers = ANSWERS_BY_COUNT[mode.words]
    answer = suggest(mode.game, *turns(mode, "crane moist", answers), "--mode", mode.name)
    assert answer["suggestions"] and answer["outcome"] is None
    assert len(answer["candidates"]) == mode.words and all(answer["candidates"])


def test_a_finished_game_gets_no_words(suggest):
    rows = turns(QUORDLE, "stair hello bound works value tweet usurp world tests", FOUR)
    assert suggest("quordle", *rows) == {"suggestions": [], "candidates": [1] * 4, "outcome": "won"}


@pytest.mark.parametrize(
    ("game", "rows", "message"),
    [
        ("wordle", ["crane:00000", "moist:02000", "bound:02002", "works:22200"], "Turn 1 "),
        ("wordle", ["crane:01000", "moist:00000", "bound:02002", "works:22200"], "Turn 2 "),
        ("wordle", ["crane:00000", "world:22222"], "WORLD would give it 01000"),
        ("wordle", ["crane:22221"], "Turn 1 "),
        ("quordle", ["crane:00001,01000,22221,00102"], "on board 3. Turn 1 "),
    ],
)
def test_feedback_that_fits_nothing_names_the_turn(run, game, rows, message):
    result = run("suggest", game, *rows)
    assert result.exit_code == 2
    assert message in result.stderr and "probably wrong" in result.stderr


@pytest.mark.parametrize("wrong", range(4))
def test_a_wrong_squardle_hint_names_its_turn(run, wrong):
    rows = turns(SQUARDLE, "crane moist bound slate", BOARD)
    word, row, column = rows[wrong].split()
    hints = row.split(",")
    hints[1] = "w" if hints[1] == "b" else "b"
    rows[wrong] = f"{word} {','.join(hints)} {column}"
    result = run("suggest", "squardle", *rows)
    assert result.exit_code == 2
    assert f"Turn {wrong + 1} ({word}" in result.stderr


def test_earlier_answers_count_only_for_the_real_wordle(list_files):
    def weight(words, day):
        lexicon = words.lexicon(WORDLE, day)
        return lexicon.weights[lexicon.index["crane"]] / lexicon.weights[lexicon.index["slate"]]

    remember_answer(date(2025, 3, 1), "crane")
    assert weight(WordChoice(), None) < weight(WordChoice(), date(2025, 3, 1))
    own = WordChoice(list_files[0])
    assert weight(own, None) == weight(own, date(2025, 3, 1))


def test_suggest_loads_no_browser_server_or_renderer(list_files):
    arguments = "suggest", "wordle", "crane:00001", "--json", "--answers", list_files[0]
    command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "solver.advice" in imports
    assert not re.findall(r"\| +(flask|playwright|pydantic|rich|bs4)$", imports, re.MULTILINE)


def test_missing_history_is_said_in_one_line_until_it_is_stored(list_files):
    def said(command, *more):
        arguments = [command, "wordle", "--guesses", str(list_files[1]), "--strategy", "alpha"]
        return CliRunner().invoke(main, [*arguments, *more], "").stderr

    (line,) = said("suggest").splitlines()
    assert "playdle sync" in line and said("assist") == said("suggest")
    assert said("suggest", "--answers", str(list_files[0])) == ""
    add_answers(dict.fromkeys(days_before(date.today())[:-3], "crane"), "site")
    assert said("suggest") == said("assist") == ""


def test_the_best_word_that_could_win_is_shown_below_a_probe(run, suggest, tmp_path):
    (tmp_path / "answers").write_text("batch catch hatch latch match patch watch")
    (tmp_path / "guesses").write_text("clamp")
    files = "--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"
    arguments = "wordle", "--top", 1, "--closed", *files
    answer = suggest(*arguments)
    assert answer["suggestions"] == ["clamp"] and answer["best_candidate"].endswith("atch")
    row = rf"{answer['best_candidate'].upper()} .* 14\.3% +the best that could be an answer"
    assert re.search(row, run("suggest", *arguments).stdout)
