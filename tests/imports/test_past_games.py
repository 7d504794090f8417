import json
from dataclasses import dataclass, field
from datetime import date, timedelta

import pytest
from flask import Flask, redirect, request

from bot.browser.state import state_path
from bot.history.store import load_entries
from bot.support.files import write_atomically
from bot.support.loopback import serve_in_background
from bot.words import site_json
from bot.words.past_answers import add_answers
from solver.modes import WORDLE_DAYS, find_mode

TODAY = WORDLE_DAYS.number_on(date.today())
LOST = ["crane", "moist", "fjord", "nymph", "vivid", "jazzy"]
STATE = {"cookies": [{"name": "NYT-S", "value": "secret", "domain": "127.0.0.1"}], "origins": []}


def saved(puzzle, words, status="WIN", **others):
    game = {"boardState": [*words, *[""] * (6 - len(words))], "status": status, **others}
    return {"game": "wordleV2", "print_date": str(WORDLE_DAYS.day_of(puzzle)), "game_data": game}


GAMES = {
    TODAY - 1: saved(TODAY - 1, ["crane", "abbey"]),
    1000: saved(1000, ["crane"], "IN_PROGRESS"),
    900: saved(900, LOST, "FAIL", hardMode=True),
    300: saved(300, [], currentRowIndex=4),
    0: saved(0, ["abbey"], isPlayingArchive=True),
}
STORED = [
    (0, "daily", "won", 1, True, "abbey:22222"),
    (300, "daily", "won", 4, False, ""),
    (900, "hard", "lost", 6, False, "crane:00101"),
    (TODAY - 1, "daily", "won", 2, False, "crane:00101"),
]


def stored():
    return [
        (e.puzzle, e.mode.name, e.outcome, e.guess_count, e.archive, (e.turns or "")[:11])
        for e in load_entries()
    ]


@dataclass
class Site:
    """A stand-in for the two endpoints. A day's id is 5,000 less its puzzle's number."""

    selectors: object
    refusal: object = None  # the reply for puzzles before 950
    asked: list = field(default_factory=list)
    days_cookies: set = field(default_factory=set)
    last_days: list = field(default_factory=list)

    def days(self, start, end):
        self.days_cookies.add(request.headers.get("Cookie"))
        self.last_days.append(end)
        first, last = (WORDLE_DAYS.number_on(date.fromisoformat(day)) for day in (start, end))
        return [
            {"id": 5000 - n, "solution": "abbey", "print_date": str(WORDLE_DAYS.day_of(n))}
            for n in range(first, last + 1)
        ]

    def games(self):
        puzzles = [5000 - int(key) for key in request.args["ids"].split(",")]
        if request.headers.get("Cookie") != "NYT-S=secret" or len(puzzles) > 30:
            return "", 403
        if self.refusal and min(puzzles) < 950:
            return self.refusal
        self.asked += puzzles
        return {"states": [GAMES[puzzle] for puzzle in puzzles if puzzle in GAMES]}


def sign_in(**changes):
    cookies = [
        {"name": "other", "value": "1", "domain": "127.0.0.1"},
        STATE["cookies"][0] | changes,
    ]
    path = state_path(find_mode("wordle"), as_me=True)
    write_atomically(path, json.dumps(STATE | {"cookies": cookies}))


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(site_json, "SECONDS_BETWEEN_REQUESTS", 0)
    stand_in, app = Site(tmp_path / "selectors.yaml"), Flask(__name__)
    app.get("/days/<start>/<end>")(stand_in.days)
    app.get("/games")(stand_in.games)
    with serve_in_background(app) as url:
        stand_in.selectors.write_text(
            f"wordle:\n  archive_range_url: '{url}/days/{{start}}/{{end}}'\n"
            f"  saved_games_url: '{url}/games?ids={{ids}}'\n"
        )
        yield stand_in


def scrape(playdle, site, status=0):
    return playdle("scrape", "wordle", "--all", "--selectors", site.selectors, status=status).output


def test_a_broken_run_goes_on_and_asks_once_for_each_past_day(playdle, site):
    sign_in()
    site.refusal = "", 429
    assert "HTTP 429" in scrape(playdle, site, status=4)
    assert stored() == STORED[-1:]
    site.refusal = None
    assert "3 added" in scrape(playdle, site)
    assert stored() == STORED
    assert sorted(site.asked) == list(range(TODAY))
    assert max(site.last_days) == str(date.today() - timedelta(1))
    assert site.days_cookies == {None}

    site.asked.clear()
    assert "0 added" in scrape(playdle, site)
    assert set(range(TODAY)) - set(site.asked) == {0, 900, TODAY - 1}


def test_the_cookie_follows_no_redirect(playdle, site):
    sign_in()
    site.refusal = redirect("/days/2022-01-01/2022-01-01")
    assert "HTTP 302" in scrape(playdle, site, status=3)
    assert site.days_cookies == {None}


@pytest.mark.parametrize("change", [{"domain": ".example.com"}, {"expires": 1}, {"name": "x"}])
def test_without_a_cookie_for_that_host_nothing_is_asked(change, playdle, site):
    sign_in(**change)
    assert "not signed in" in scrape(playdle, site, status=2)
    assert not site.last_days


def test_a_refused_cookie_says_to_sign_in(playdle, site):
    sign_in(value="stale")
    assert "playdle login wordle" in scrape(playdle, site, status=3)


def test_only_a_game_with_an_archive_has_past_games(playdle):
    assert "keeps no past games" in playdle("scrape", "quordle", "--all", status=2).stderr


@pytest.mark.parametrize("wrap", [list, lambda states: {"user_id": 1, "states": list(states)}])
def test_import_reads_the_same_json(wrap, imported):
    imported(wrap(GAMES.values()))
    assert "game 2: The game of 2024-03-15 is not finished" in imported.output
    assert stored()[2] == (900, "hard", "lost", 6, False, "")
    add_answers({WORDLE_DAYS.day_of(900): "abbey"})
    imported(wrap(GAMES.values()))
    assert stored() == STORED
