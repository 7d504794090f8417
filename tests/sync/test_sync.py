import logging
from datetime import date, timedelta

import pytest
from click.testing import CliRunner
from flask import Flask, redirect

from bot.cli import main
from bot.support.loopback import serve_in_background
from bot.words import answer_sync
from bot.words.knowledge import load_lexicon
from bot.words.past_answers import add_answers, answers_path, load_answers
from solver.modes import WORDLE_DAYS, find_mode

TODAY = date.today()


def ago(days):
    return TODAY - timedelta(days=days)


class Site:
    def __init__(self):
        self.asked, self.replies, self.pauses = [], {}, []

    def answer(self, day):
        self.asked.append(date.fromisoformat(day))
        return self.replies.get(self.asked[-1], {"print_date": day, "solution": "cigar"})


@pytest.fixture
def site(monkeypatch):
    site, app = Site(), Flask(__name__)
    app.add_url_rule("/<day>.json", view_func=site.answer)
    monkeypatch.setattr(answer_sync, "sleep", site.pauses.append)
    monkeypatch.setattr(answer_sync, "monotonic", lambda: 100.0)
    with serve_in_background(app) as base:
        site.url = base.rstrip("/") + "/{date}.json"
        yield site


@pytest.fixture
def sync(site, tmp_path):
    """Only the last ten days are missing."""
    add_answers({WORDLE_DAYS.day_of(n): "rebut" for n in range(WORDLE_DAYS.number_on(ago(10)))})
    override = tmp_path / "selectors.yaml"
    override.write_text(f"wordle:\n  answer_url: '{site.url}'\n")
    arguments = ["sync", "wordle", "--only", "answers", "--selectors", str(override)]
    return lambda: CliRunner().invoke(main, arguments)


def import_table(tmp_path, text):
    (tmp_path / "table").write_bytes(text.encode())
    return CliRunner().invoke(main, ["sync", "--from", str(tmp_path / "table")])


def test_fetches_each_earlier_day_once_and_never_today(site, sync):
    assert sync().exit_code == sync().exit_code == 0
    assert site.asked == [ago(n) for n in range(1, 11)]
    assert site.pauses == [0] + [0.5] * 9
    assert load_answers()[ago(1)] == "cigar"


@pytest.mark.parametrize("status", [403, 429])
def test_stops_when_refused_and_resumes(site, sync, status):
    site.replies[ago(4)] = ("", status)
    result = sync()
    assert (result.exit_code, site.asked[-1]) == (4, ago(4))
    assert f"HTTP {status}" in result.stderr
    site.replies.clear()
    assert sync().exit_code == 0
    assert site.asked[4:] == [ago(n) for n in range(4, 11)]


@pytest.mark.parametrize(
    "reply",
    [redirect(f"/{TODAY}.json"), {"print_date": str(TODAY), "solution": "today"}, "<html>", [1]],
)
def test_another_days_answer_is_neither_followed_nor_kept(site, sync, reply):
    site.replies[ago(1)] = reply
    assert sync().exit_code == 3
    assert site.asked == [ago(1)]
    assert ago(1) not in load_answers()


@pytest.mark.parametrize(("puzzle", "first", "last"), [(0, 1, 7), (30, 31, 37), (-2, 1, 5)])
def test_top_up_takes_a_week_before_the_puzzle(site, puzzle, first, last):
    answer_sync.top_up(ago(puzzle), site.url)
    assert site.asked == [ago(n) for n in range(first, last + 1)]


def test_top_up_mentions_sync_once_and_survives_failure(site, caplog):
    site.replies[ago(1)] = ("", 500)
    with caplog.at_level(logging.INFO):
        answer_sync.top_up(TODAY, site.url)
        answer_sync.top_up(TODAY, site.url)
    assert caplog.text.count("playdle sync") == 1
    assert "HTTP 500" in caplog.text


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


@pytest.mark.parametrize("stored", ['{"version": 2}', '{"version": 1, "answ'])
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
