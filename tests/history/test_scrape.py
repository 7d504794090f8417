import json
import subprocess
import sys
from datetime import date, timedelta

import pytest

from bot.browser.state import state_path
from bot.history.store import load_entries
from bot.practice import practice_server
from bot.support.files import write_atomically
from solver.modes import DEFAULT_GAMES, find_mode
from tests.history.games import todays_number
from tests.shared_data import shared


def recorded(name):
    return shared(f"recorded/{name}.html")


def scrape(playdle, name, *arguments, **expectations):
    game = name.partition("/")[0]
    return playdle("scrape", game, "--file", recorded(name), *arguments, **expectations)


@pytest.mark.parametrize("game", DEFAULT_GAMES)
def test_every_recorded_page_with_a_board_is_read(game, playdle):
    for name, rows in json.loads(shared(f"recorded/{game}/expected.json").read_text()).items():
        page = f"{game}/{name.removesuffix('.html')}"
        if rows is None:
            assert "No Wordle board" in scrape(playdle, page, status=3).stderr
        else:
            boards = json.loads(scrape(playdle, page, "--json").stdout)["boards"]
            assert boards == (rows if game == "quordle" else [rows])


def test_a_page_without_its_date_is_printed_but_stored_only_with_one(playdle):
    result = scrape(playdle, "wordle/2026-rows-won")
    assert "[M][O][T][O][R]" in result.stdout
    assert "--date" in result.stderr
    assert not list(load_entries())
    assert "Stored as" in scrape(playdle, "wordle/2026-rows-won", "--date", "2024-03-15").stderr
    assert "already" in scrape(playdle, "wordle/2026-rows-won", "--date", "2024-03-15").stderr
    assert "another board" in scrape(playdle, "wordle/2024-win", "--date", "2024-03-15").stderr
    (entry,) = load_entries()
    assert (entry.player, entry.puzzle, entry.guess_count, entry.answers) == (
        "me",
        1000,
        6,
        "motor",
    )


def test_a_page_with_its_number_needs_no_date_and_refuses_another(playdle):
    page = "quordle/2022-daily-1721-won"
    assert "puzzle 1,721" in scrape(playdle, page, "--date", "2024-03-15", status=2).stderr
    scrape(playdle, page)
    assert [(entry.puzzle, entry.outcome) for entry in load_entries()] == [(1721, "won")]


def test_the_mode_can_be_named(playdle):
    scrape(playdle, "wordle/2024-win", "--date", "2024-03-15", "--mode", "hard")
    assert [entry.mode.name for entry in load_entries()] == ["hard"]


def test_an_unfinished_board_is_not_stored(playdle, home):
    assert "not finished" in scrape(playdle, "wordle/2024-midgame", "--date", "2024-03-15").stderr
    assert not home.exists()


@pytest.mark.parametrize(
    ("game", "page", "share", "cause"),
    [
        ("wordle", "quordle/2022-won", 1, "This is a Quordle page"),
        ("squardle", "wordle/2024-win", 1, "This is a Wordle page"),
        ("wordle", "wordle/2026-rows-won", 0.6, "cut off"),
        ("quordle", "quordle/2022-won", 0.5, "cut off"),
        ("squardle", "squardle/2022-won", 0.8, "cut off"),
        ("wordle", "wordle/2024-win", 0, "No Wordle board"),
    ],
)
def test_a_bad_page_names_the_cause_and_stores_nothing(
    game, page, share, cause, playdle, tmp_path, home
):
    html, path = recorded(page).read_text(), tmp_path / "page.html"
    path.write_text(html[: int(share * len(html))])
    assert cause in playdle("scrape", game, "--file", path, "--date", "2024-03-15", status=3).stderr
    assert not home.exists()


@pytest.mark.parametrize(
    ("day", "cause"), [("2020-01-01", "no puzzle before"), (date.today() + timedelta(3), "not out")]
)
def test_a_date_without_a_puzzle_is_refused(day, cause, playdle):
    assert cause in scrape(playdle, "wordle/2024-win", "--date", day, status=2).stderr


def scrape_in_browser(*arguments, game="wordle"):
    command = [sys.executable, "-m", "bot", "scrape", game, "--json", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.browser
def test_the_live_page_is_read_in_the_persons_state_and_left_as_it_was(tmp_path):
    mode, override = find_mode("wordle"), tmp_path / "selectors.yaml"
    state, saved = state_path(mode, as_me=True), '{"cookies": [], "origins": []}'
    write_atomically(state, saved)
    with practice_server() as server:
        url = server.url_for(mode, ["abbey"], pace=0.05, played=["amble", "abbey"])
        override.write_text(f"wordle:\n  url: '{url}'\n")
        board = scrape_in_browser("--selectors", override)
    assert (board["boards"], board["stored"]) == ([["amble:20201", "abbey:22222"]], True)
    assert board["read_by"] == "selectors"
    assert [(entry.player, entry.puzzle) for entry in load_entries()] == [("me", todays_number())]
    assert state.read_text() == saved


@pytest.mark.browser
def test_a_page_by_url_gets_no_key_and_stays_out_of_the_stats():
    mode = find_mode("wordle")
    with practice_server() as server:
        half, whole = (
            server.url_for(mode, ["abbey"], pace=0.05, played=[word]) for word in ("amble", "abbey")
        )
        assert scrape_in_browser("--url", half)["boards"] == [["amble:20201"]]
        assert server.guesses_of(half) == ("amble",)
        assert scrape_in_browser("--url", whole)["outcome"] == "won"
    assert not list(load_entries())


@pytest.mark.browser
def test_a_game_of_eight_boards_is_read_and_a_redesigned_page_by_sight():
    words = ["abbey", "crane", "draft", "house", "erupt", "slate", "audio", "bread"]
    with practice_server() as server:
        url = server.url_for(find_mode("octordle"), words, pace=0.05, played=words)
        board = scrape_in_browser("--url", url, game="octordle")
        assert (board["outcome"], board["answers"]) == ("won", words)
        url = server.url_for(
            find_mode("wordle"), ["abbey"], pace=0.05, played=["crane"], redesign=1
        )
        board = scrape_in_browser("--url", url)
        assert (board["boards"], board["read_by"]) == ([["crane:00101"]], "sight")
