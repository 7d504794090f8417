import json
import re
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.words.knowledge import load_lexicon
from bot.words.past_answers import add_answers, answers_path, load_answers, load_with_sources
from solver.modes import find_mode

TODAY = date.today()
FIRST_TWO = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "rebut"}
ENTRIES = [
    {"id": 7, "editor": "Robin", "solution": w, "print_date": str(d)} for d, w in FIRST_TWO.items()
]


def ago(days):
    return TODAY - timedelta(days=days)


def import_table(tmp_path, text, encoding="utf-8"):
    (tmp_path / "table").write_bytes(text.encode(encoding))
    return CliRunner().invoke(main, ["sync", "--from", str(tmp_path / "table")])


@pytest.mark.parametrize(
    "text",
    [
        "date,number,word\n2021-06-19,0,cigar\n2021-06-20,1,rebut",
        "Wordle answers\r\n\r\nWord;Date\r\nCIGAR;19.06.2021\r\n;\r\nRebut;20.06.2021\r\n",
        "June 19, 2021\tcigar\nJune 20, 2021\trebut",
        "6/19/21 cigar\n6/20/21 rebut",
        "guess,answer,day\ncrane,cigar,2021-06-19\nslate,rebut,2021-06-20",
        "June 19, 2021 cigar\nJun. 20, 2021 rebut",
        "Saturday, June 19th, 2021,cigar\nSunday, June 20th, 2021,rebut",
        "Wordle 0 - 19 June 2021: CIGAR\nWordle 1 - 20 June 2021: REBUT",
        "CIGAR 0 06/19/21@\nREBUT 1 06/20/21",
        "# my notes\n#0,2021-06-19,cigar\n#1,2021-06-20,rebut",
        "| Date | Word |\n|---|---|\n| 2021-06-19 | cigar |\n| 2021-06-20 | rebut |",
        "| Date | Word |\n|---|---|\n| *2021-06-19* | **CIGAR** |\n| 2021-06-20 | `rebut` |",
        json.dumps(ENTRIES),
        json.dumps({"count": 2, "results": ENTRIES}, indent=2),
        "\n".join(json.dumps(entry | {"tags": []}) for entry in ENTRIES),
        "// saved by hand\n" + json.dumps(ENTRIES),
        '{"version": 1, "answers": {"2021-06-19": "cigar", "2021-06-20": "rebut"}}',
        '[["2021-06-19", "cigar"], ["2021-06-20", "rebut"]]',
    ],
)
def test_imports_tables_as_people_save_them(tmp_path, text):
    assert import_table(tmp_path, text).exit_code == 0
    assert load_answers() == FIRST_TWO


def test_a_word_that_is_a_month_is_still_a_word(tmp_path):
    import_table(tmp_path, "12 march 2022-03-05\n13 april March 6, 2022")
    assert load_answers() == {date(2022, 3, 5): "march", date(2022, 3, 6): "april"}


def test_utf_16_with_its_mark_is_read(tmp_path):
    import_table(tmp_path, "2021-06-19\tcigar\r\n2021-06-20\trebut\r\n", "utf-16")
    assert load_answers() == FIRST_TWO


def test_each_row_that_is_left_out_is_named_and_the_rest_are_imported(tmp_path):
    rows = [
        "Septober 3rd,abbey",
        "2021-06-19,cigar",
        "2021-06-31,sissy",
        '2021-06-21,"cat',
        "2022-05-10,butch",
        "2022-05-10,gecko",
        "2021-06-18,early",
        f"{TODAY},today",
        "2021-06-20,rebut",
    ]
    result = import_table(tmp_path, "\n".join(rows))
    assert result.exit_code == 0
    assert load_answers() == FIRST_TWO
    assert sorted(map(int, re.findall(r"line (\d)", result.stdout))) == [1, 3, 4, 5, 6, 7, 8]
    assert re.findall(r"(\S+) has more than one answer", result.stdout) == ["2022-05-10"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cigar\nrebut", "no column of dates"),
        ("2021-06-19,cigar,crane", "several columns"),
        ("2021-06-19,cigar\n2021-06-19,rebut", "CIGAR (line 1), REBUT (line 2)"),
        ('{"2021-06-19": "cigar", "2021-06-19": "rebut"}', "more than one answer"),
        ("1/2/2022,cigar", "day from the month"),
        ("13/1/22,cigar\n1/14/22,rebut\n2/3/22,sissy", "day from the month in '2/3/22'"),
        ('[{"date": "2021-06-19"', "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        pytest.param("2021-06-19,cigar\n" * 50_001, "limit of 50,000 rows", id="long"),
    ],
)
def test_an_unusable_table_imports_nothing(tmp_path, text, message):
    result = import_table(tmp_path, text)
    assert result.exit_code == 2
    assert message in result.stderr
    assert load_answers() == {}


@pytest.mark.parametrize("source", ["site", "board", "unknown"])
def test_a_table_replaces_only_a_table_and_says_where_it_disagrees(tmp_path, source):
    add_answers({date(2021, 6, 19): "cigar", date(2021, 6, 21): "sissy"}, source)
    add_answers({date(2021, 6, 20): "wrong"}, "table")
    shown = import_table(tmp_path, "2021-06-19,medic\n2021-06-20,rebut\n2021-06-21,sissy").stdout
    stored = list(load_with_sources().values())
    assert stored == [("cigar", source), ("rebut", "table"), ("sissy", source)]
    assert re.search(r"disagrees: 1\n  2021-06-19: CIGAR .*not MEDIC", shown)
    assert "2021-06-20: REBUT, in place of WRONG" in shown


def test_another_computers_answers_file_is_a_table(tmp_path):
    add_answers(FIRST_TWO, "board")
    text = answers_path().read_text()
    answers_path().unlink()
    import_table(tmp_path, text)
    assert load_answers() == FIRST_TWO


def test_a_damaged_file_is_set_aside_and_begun_afresh(tmp_path, home):
    home.mkdir()
    answers_path().write_text(stored := '{"version": 1, "answ')
    assert load_lexicon(find_mode("wordle"), day=TODAY).weights.min() > 0
    assert import_table(tmp_path, "2021-06-19,cigar\n2021-06-20,rebut").exit_code == 0
    assert load_answers() == FIRST_TWO
    assert [path.read_text() for path in home.glob("*.damaged-*")] == [stored]


def test_a_newer_file_is_left_alone_and_play_goes_on(tmp_path, home):
    home.mkdir()
    answers_path().write_text(stored := '{"version": 3}')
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
