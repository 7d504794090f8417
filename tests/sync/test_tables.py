from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.words.knowledge import load_lexicon
from bot.words.past_answers import add_answers, answers_path, load_answers
from solver.modes import find_mode

TODAY = date.today()


def ago(days):
    return TODAY - timedelta(days=days)


def import_table(tmp_path, text):
    (tmp_path / "table").write_bytes(text.encode())
    return CliRunner().invoke(main, ["sync", "--from", str(tmp_path / "table")])


@pytest.mark.parametrize(
    "text",
    [
        "date,number,word\n2021-06-19,0,cigar\n2021-06-20,1,rebut",
        "Wordle answers\r\n\r\nWord;Date\r\nCIGAR;19.06.2021\r\n;\r\nRebut;20.06.2021\r\n",
        "June 19, 2021\tcigar\nJune 20, 2021\trebut",
        "6/19/21 cigar\n6/20/21 rebut",
        "guess,answer,day\ncrane,cigar,2021-06-19\nslate,rebut,2021-06-20",
    ],
)
def test_imports_tables_as_people_save_them(tmp_path, text):
    assert import_table(tmp_path, text).exit_code == 0
    assert load_answers() == {date(2021, 6, 19): "cigar", date(2021, 6, 20): "rebut"}


def test_import_drops_today_and_later(tmp_path):
    result = import_table(tmp_path, f"{ago(1)},cigar\n{TODAY},rebut\n{ago(-1)},sissy")
    assert "today or later: 2" in result.stdout
    assert load_answers() == {ago(1): "cigar"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cigar\nrebut", "no column of dates"),
        ("2021-06-19,cigar\n2021-06-20,rebut\n2021-06-31,sissy", "line 3: '2021-06-31' is not"),
        ("2021-06-19,cigar\n2021-06-19,rebut", "line 2: Line 1 gives another word"),
        ("1/2/2022,cigar", "day from the month"),
    ],
)
def test_a_bad_table_imports_nothing(tmp_path, text, message):
    result = import_table(tmp_path, text)
    assert result.exit_code == 2
    assert message in result.stderr
    assert load_answers() == {}


def test_version_1_opens(home):
    home.mkdir()
    answers_path().write_text('{"version": 1, "answers": {"2021-06-19": "cigar"}}')
    assert load_answers() == {date(2021, 6, 19): "cigar"}


@pytest.mark.parametrize("stored", ['{"version": 3}', '{"version": 1, "answ'])
def test_a_newer_or_damaged_file_is_left_alone_and_play_goes_on(tmp_path, home, stored):
    home.mkdir()
    answers_path().write_text(stored)
    assert import_table(tmp_path, "2021-06-19,cigar").exit_code == 3
    assert answers_path().read_text() == stored
    assert load_lexicon(find_mode("wordle"), day=TODAY).weights.min() > 0


def test_an_archive_game_knows_only_days_before_it():
    def weights():
        return load_lexicon(find_mode("wordle"), day=ago(5)).weights.tolist()

    unknowing = weights()
    add_answers({ago(5): "cigar", ago(4): "rebut"})
    assert weights() == unknowing
    add_answers({ago(6): "sissy"})
    assert weights() != unknowing
