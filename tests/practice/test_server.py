"""The practice server over plain HTTP."""

import json
import re
import socket
from datetime import date, timedelta
from http.client import IncompleteRead
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from bot.practice import practice_server
from bot.practice.faults import FAULTS
from bot.practice.sites import site_of
from solver.errors import InputError
from solver.modes import all_modes, find_mode, unnamed_mode
from solver.words import OFFENSIVE

WORDLE, QUORDLE, SQUARDLE = map(find_mode, ("wordle", "quordle", "squardle"))
DAY = date(2026, 3, 1)


def get(url, **form):
    data = urlencode(form).encode() if form else None
    with build_opener(ProxyHandler({})).open(url, data) as response:
        return response.read().decode()


def status_of(url):
    try:
        get(url)
    except HTTPError as error:
        return error.code
    except IncompleteRead:
        return None
    return 200


def guess(url, word, mode="daily"):
    root = "/".join(url.split("/")[:4])
    return json.loads(get(f"{root}/api/guess", mode=mode, word=word))


def answers_in(server, mode, **options):
    return server.visit_of(server.url_for(mode, **options)).puzzle().answers


@pytest.mark.parametrize("mode", [*all_modes(), unnamed_mode(), unnamed_mode(32, 37)], ids=str)
def test_every_mode_can_be_won_and_hides_its_secrets_until_then(server, mode):
    url, other = server.url_for(mode, seed=1), server.url_for(mode, seed=2)
    pages = [get(each).replace(urlsplit(each).path.split("/")[1], "") for each in (url, other)]
    assert pages[0] == pages[1]

    puzzle = server.visit_of(url).puzzle()
    assert set(puzzle.answers) <= site_of(mode).lists(mode).answers
    assert len(server.guesses_of(url)) == mode.prefilled
    for word in puzzle.answers:
        view = guess(url, word, mode.name)
        if view["outcome"]:
            break
        assert not any(f'"{s}"' in json.dumps(view) for s in {*puzzle.answers} - {*view["guesses"]})
    if mode.game != "squardle":
        assert (view["outcome"], view["answers"]) == ("won", list(puzzle.answers))


def test_a_puzzle_follows_the_day_or_the_seed(server):
    tomorrow = DAY + timedelta(days=1)
    weekly, freeplay = find_mode("quordle", "weekly"), find_mode("squardle", "freeplay")
    assert answers_in(server, QUORDLE, day=DAY) == answers_in(server, QUORDLE, day=DAY)
    assert answers_in(server, QUORDLE, day=DAY) != answers_in(server, QUORDLE, day=tomorrow)
    assert answers_in(server, QUORDLE, seed=0, day=DAY) == answers_in(server, QUORDLE, seed=0)
    assert answers_in(server, find_mode("wordle", "hard")) == answers_in(server, WORDLE)
    assert answers_in(server, weekly, day=DAY) == answers_in(server, weekly, day=date(2026, 2, 23))
    assert answers_in(server, freeplay, board="Ab12") == answers_in(server, freeplay, board="Ab12")
    assert answers_in(server, freeplay) != answers_in(server, freeplay)


@pytest.mark.parametrize(
    ("mode", "options", "message"),
    [
        (WORDLE, {"secrets": ["cat"]}, "five letters"),
        (WORDLE, {"secrets": ["zzzzz"]}, "ZZZZZ is neither"),
        (WORDLE, {"secrets": ["crane", "slate"]}, "one word, not 2"),
        (QUORDLE, {"secrets": ["crane", "slate", "CRANE", "house"]}, "CRANE is given twice"),
        (SQUARDLE, {"secrets": ["crane"]}, "6 words, not 1"),
        (
            SQUARDLE,
            {"secrets": ["rigid", "bacon", "shone", "rebus", "gecko", "crane"]},
            "CRANE does not fit",
        ),
        (unnamed_mode(33, 40), {}, "1 to 32 boards, not 33"),
        (WORDLE, {"faults": ["fire"]}, "Unknown fault"),
        (SQUARDLE, {"markup": "2030"}, "2022 or 2025"),
    ],
)
def test_bad_options_name_the_cause(server, mode, options, message):
    with pytest.raises(InputError, match=message):
        server.url_for(mode, **options)


def test_refusals_cost_no_turn(server):
    url = server.url_for(WORDLE, ["abbey"], refuse=["SLATE"], played=["table"])
    assert guess(url, "slate")["refusal"] == guess(url, "zzzzz")["refusal"] == "Not in word list"
    assert guess(url, "crane", "hard")["refusal"] == "3rd letter must be B"
    assert guess(url, "abbey")["outcome"] == "won"
    assert guess(url, "crane")["refusal"]
    assert server.guesses_of(url) == ("table", "abbey")


def test_a_picky_site_refuses_two_words_for_good_but_never_an_answer(server):
    url = server.url_for(QUORDLE, ["hello", "world", "tests", "value"], faults=["refused_words"])
    for word in ("hello", "crane", "crane", "slate", "house", "crane"):
        guess(url, word)
    assert server.guesses_of(url) == ("hello", "house")


def test_the_midnight_fault_brings_the_next_puzzle_once(server):
    url = server.url_for(QUORDLE, day=DAY, faults=["midnight"])
    views = [guess(url, word) for word in ("crane", "slate", "house", "brick")]
    assert [len(view["guesses"]) for view in views] == [1, 0, 1, 2]
    assert views[1]["number"] == views[0]["number"] + 1


@pytest.mark.parametrize(
    ("faults", "statuses"),
    [
        (["server_error"], [500, 200, 200]),
        (["server_error", "dropped_connection"], [None, 500, 200]),
        (["error_page"], [200, 200, 200]),
        (["outage"], [503, 503, 503]),
        (["challenge"], [403, 403, 403]),
    ],
)
def test_faulty_loads(server, faults, statuses):
    url = server.url_for(WORDLE, faults=faults)
    assert [status_of(url) for _ in statuses] == statuses


@pytest.mark.parametrize("fault", ["renamed_classes", "drift"])
def test_renaming_takes_away_the_class_names(server, fault):
    for game, name in (("wordle", "Tile-module_tile__t9Le1"), ("quordle", "quordle-box")):
        assert name in get(server.url_for(find_mode(game)))
        assert name not in get(server.url_for(find_mode(game), faults=[fault]))


def test_wordles_script_lists_the_other_words_in_order_and_then_the_answers(server):
    script = re.search(r'<script src="(.*?)"', get(server.url_for(WORDLE)))[1]
    words = re.findall(r'"([a-z]{5})"', get(server.base_url + script))
    lists = site_of(WORDLE).lists(WORDLE)
    others = sorted(lists.accepted - lists.answers)
    assert (words[: len(others)], set(words[len(others) :])) == (others, lists.answers)


def test_two_arrays_hold_the_other_words_and_then_the_answers(server):
    script = re.search(r'<script src="(.*?)"', get(server.url_for(WORDLE, faults=["two_arrays"])))
    others, answers = map(json.loads, re.findall(r"\[.*?\]", get(server.base_url + script[1])))
    lists = site_of(WORDLE).lists(WORDLE)
    assert (set(others), set(answers)) == (lists.accepted - lists.answers, lists.answers)


def test_an_old_puzzle_stands_at_todays_address(server):
    url = server.url_for(WORDLE, faults=["old_puzzle"])
    assert url.endswith("/index.html")
    assert guess(url, "crane")["number"] == WORDLE.puzzle_on(date.today()) - 3


def test_dated_answers_stop_before_today(server):
    entry = json.loads(get(server.answer_url.format(date=DAY)))
    assert (entry["solution"],) == answers_in(server, WORDLE, day=DAY)
    assert entry["days_since_launch"] == 1716
    assert status_of(server.answer_url.format(date=date.today())) == 404
    assert server.days_asked == [DAY, date.today()]


def test_a_range_of_answers_stops_before_today(server):
    days = [date.today() - timedelta(days=back) for back in (2, 1, 0)]
    entries = json.loads(get(server.range_url.format(start=days[0], end=days[2])))
    assert entries == [json.loads(get(server.answer_url.format(date=day))) for day in days[:2]]


def test_no_offensive_word_is_drawn(server):
    drawn = {w for seed in range(150) for w in answers_in(server, unnamed_mode(32, 37), seed=seed)}
    assert site_of(WORDLE).lists(WORDLE).answers & OFFENSIVE
    assert not drawn & OFFENSIVE


def test_the_front_page_opens_every_mode(server):
    links = re.findall(r'href="(/new/.*?)"', get(server.base_url))
    assert [status_of(server.base_url + link) for link in links] == [200] * (len(all_modes()) - 1)
    assert status_of(f"{server.base_url}/new/wordle/chill") == 400
    assert status_of(f"{server.base_url}/unknown/squardle/") == 404


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InputError, match=f"port {port}"), practice_server(port):
            pass


def test_the_docs_list_every_fault(pytestconfig):
    page = (pytestconfig.rootpath / "docs/practice.md").read_text(encoding="utf-8")
    for name, fault in FAULTS.items():
        assert f"| `{name}` | {fault.summary} |" in page
