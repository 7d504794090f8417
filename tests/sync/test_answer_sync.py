"""Earlier answers, from a loopback stand-in that would give today's answer to anyone who asked."""

import json
import logging
from datetime import date, timedelta

import pytest
from click.testing import CliRunner
from flask import Flask, redirect, request
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from bot.errors import BlockedError, SiteError
from bot.support.loopback import serve_in_background
from bot.words import answer_sync, site_json
from bot.words.archive import PastPuzzle, fetch_span, spans_of
from bot.words.past_answers import (
    add_answers,
    answers_path,
    days_before,
    load_answers,
    load_with_sources,
    remember_answer,
)
from bot.words.site_json import JsonClient, SignInError

TODAY = date.today()


def ago(days):
    return TODAY - timedelta(days=days)


class Site:
    """Its clock moves only by the client's pauses, and by `latency` at each request."""

    def __init__(self):
        self.spans, self.days, self.cookies = [], [], []
        self.now, self.latency = 100.0, 0.0
        self.span_replies, self.day_reply, self.lacks = {}, None, set()

    def sleep(self, seconds):
        self.now += seconds

    def entry(self, day):
        return {"id": day.toordinal(), "print_date": str(day), "solution": "cigar"}

    def span(self, start, end):
        first, last = date.fromisoformat(start), date.fromisoformat(end)
        self.now += self.latency
        self.spans.append((first, last))
        self.cookies.append(request.headers.get("Cookie"))
        days = [first + timedelta(n) for n in range((last - first).days + 1)][:31]
        entries = [self.entry(day) for day in days if day not in self.lacks]
        return self.span_replies.get(len(self.spans), entries)

    def day(self, day):
        self.days.append(date.fromisoformat(day))
        return self.day_reply or self.entry(self.days[-1])

    def top_up(self, day=TODAY):
        answer_sync.top_up(day, self.answer_url, self.range_url)


@pytest.fixture
def site(monkeypatch):
    site, app = Site(), Flask(__name__)
    app.add_url_rule("/<day>.json", view_func=site.day)
    app.add_url_rule("/range/<start>/<end>", view_func=site.span)
    monkeypatch.setattr(site_json, "sleep", site.sleep)
    for module in (site_json, answer_sync):
        monkeypatch.setattr(module, "monotonic", lambda: site.now)
    with serve_in_background(app) as base:
        site.answer_url, site.range_url = base + "/{date}.json", base + "/range/{start}/{end}"
        yield site


@pytest.fixture
def sync(site, tmp_path):
    override = tmp_path / "selectors.yaml"
    urls = {"answer_url": site.answer_url, "archive_range_url": site.range_url}
    override.write_text(json.dumps({"wordle": urls}))
    arguments = ["sync", "wordle", "--only", "answers", "--selectors", str(override)]
    return lambda: CliRunner().invoke(main, arguments)


def know_all_before(day):
    add_answers(dict.fromkeys(days_before(day), "cigar"), "site")


def test_sync_fetches_the_whole_past_by_the_month_and_only_once(site, sync):
    assert sync().exit_code == sync().exit_code == 0
    assert list(load_answers()) == days_before(TODAY)
    assert len(site.spans) == -(-len(days_before(TODAY)) // 31)
    assert (site.spans[0], site.days) == ((ago(31), ago(1)), [])
    assert site.now - 100 == 0.5 * (len(site.spans) - 1)


@pytest.mark.parametrize("puzzle", [TODAY, ago(1), ago(40), ago(-2)])
@pytest.mark.parametrize("span_replies", [{}, {1: ("", 404)}])
def test_no_request_covers_the_puzzle_being_played(site, puzzle, span_replies):
    know_all_before(ago(100))
    site.span_replies = span_replies
    site.top_up(puzzle)
    newest = min(puzzle, TODAY) - timedelta(days=1)
    assert max([last for _, last in site.spans] + site.days) == max(load_answers()) == newest


@given(st.sets(st.integers(1, 200).map(ago)))
def test_spans_cover_the_days_and_reach_past_none(days):
    spans = spans_of(days)
    assert all(sum(first <= day <= last for first, last in spans) == 1 for day in days)
    assert all({first, last} <= days and (last - first).days < 31 for first, last in spans)


def test_a_span_that_ends_today_is_not_asked_and_a_volunteered_day_is_not_kept(site):
    with pytest.raises(SiteError, match="not over"):
        fetch_span(JsonClient(), site.range_url, (ago(3), TODAY))
    assert site.spans == []
    site.span_replies[1] = [site.entry(ago(1)), site.entry(TODAY), "junk"]
    found = fetch_span(JsonClient(), site.range_url, (ago(1), ago(1)))
    assert found == [PastPuzzle(ago(1), "cigar", ago(1).toordinal())]


@pytest.mark.parametrize("status", [403, 429])
def test_stops_when_refused_and_resumes(site, sync, status):
    know_all_before(ago(70))
    site.span_replies[2] = ("", status)
    result = sync()
    assert (result.exit_code, len(site.spans), site.days) == (4, 2, [])
    assert f"HTTP {status}" in result.stderr
    assert sync().exit_code == 0
    assert site.spans[2:] == [(ago(62), ago(32)), (ago(70), ago(63))]


@pytest.mark.parametrize("reply", [("", 404), ("", 401), ("", 500), "<html>", {"moved": 1}, [1]])
@pytest.mark.parametrize(("missing", "status"), [(3, 0), (20, 3)])
def test_the_dated_json_stands_in_for_recent_days(site, sync, reply, missing, status):
    know_all_before(ago(missing))
    site.span_replies[1] = reply
    assert sync().exit_code == status
    assert site.days == [ago(n) for n in range(1, 15)][:missing]


@pytest.mark.parametrize(
    "reply", [redirect(f"/{TODAY}.json"), {"print_date": str(TODAY), "solution": "today"}]
)
def test_another_days_answer_is_neither_followed_nor_kept(site, sync, reply):
    know_all_before(ago(1))
    site.span_replies[1] = site.day_reply = reply
    assert sync().exit_code == 3
    assert site.days == [ago(1)]
    assert max(load_answers()) == ago(2)


def test_a_slow_site_delays_the_game_by_under_45_seconds(site, caplog, capsys):
    site.latency = 2
    site.top_up()
    assert site.now - 100 < 45
    assert "Going on without" in caplog.text
    assert "Fetching earlier Wordle answers: 7 of" in capsys.readouterr().err
    assert ago(1) in load_answers()


def test_a_game_does_not_ask_again_for_old_days_that_the_site_lacks(site, sync):
    know_all_before(ago(60))
    site.lacks = {ago(50)}
    site.top_up()
    site.top_up()
    assert len(site.spans) == 2
    assert "1 missing" in sync().stdout
    assert site.spans[2:] == [(ago(50), ago(50))]


def test_the_site_mends_a_tables_days_and_leaves_a_boards_unasked(site, sync):
    know_all_before(ago(2))
    add_answers({ago(2): "medic"}, "table")
    remember_answer(ago(1), "rebut")
    assert f"{ago(2)}: CIGAR, in place of MEDIC" in sync().stdout
    assert site.spans == [(ago(2), ago(2))]
    assert load_with_sources()[ago(1)] == ("rebut", "board")


def test_version_1_opens_whole_and_the_next_game_mends_it(site, home, caplog):
    home.mkdir()
    old = {"2021-06-19": "cigar", "2021-06-20": "medic", str(TODAY): "rebut"}
    answers_path().write_text(json.dumps({"version": 1, "answers": old}))
    assert {str(day): word for day, word in load_answers().items()} == old
    with caplog.at_level(logging.INFO):
        site.top_up(date(2021, 6, 21))
    assert "corrected: 1." in caplog.text
    assert list(load_with_sources().values()) == [("cigar", "site")] * 2 + [("rebut", "unknown")]


@pytest.mark.parametrize(
    ("status", "error"), [(401, SignInError), (403, SignInError), (429, BlockedError)]
)
def test_a_cookie_is_sent_and_its_refusal_is_told_from_a_block(site, status, error):
    site.span_replies[1] = ("", status)
    with pytest.raises(error):
        JsonClient().get(site.range_url.format(start=ago(1), end=ago(1)), "key=value")
    assert site.cookies == ["key=value"]
