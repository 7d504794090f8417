"""Nothing wrong is stored or announced, and each failure reaches the right people."""

import sys
from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from playwright.sync_api import Error

from bot.cli import main, stats
from bot.errors import SiteError, UnplayableError
from bot.history.store import load_entries
from bot.records import GameRecord
from bot.run import drift, playing
from bot.words.past_answers import load_answers
from solver.modes import find_mode
from solver.position import start
from solver.strategies.failure import StrategyError
from tests.run.stand_ins import WORDLE, win


def showing_the_puzzle_of(shown_day):
    return lambda mode, day, on_turn: win(mode, shown_day, on_turn)


def found_finished(mode, day, on_turn):
    record = win(mode, day, lambda _: None)
    on_turn(record.position)
    return record


def by_sight(*keys):
    return lambda *game: replace(win(*game), read_by="sight", stale_keys=keys)


def test_a_stale_page_is_stored_as_its_own_day_and_today_is_tried_again(bot):
    old = bot.today - timedelta(days=3)
    bot.script = [showing_the_puzzle_of(old)]
    result = bot.play("wordle", "--json")
    assert (result.exit_code, result.games[0]["puzzle"]) == (3, WORDLE.puzzle_on(old))
    assert "Today's puzzle was not played" in bot.messages()[0]
    assert load_answers() == {old: "crane"}
    assert bot.play("wordle").exit_code == 0
    assert [entry.day for entry in load_entries()] == [old, bot.today]


def test_advice_for_an_own_site_follows_the_boards_that_its_page_showed(bot, monkeypatch, listener):
    def two_boards(mode, day, on_turn):
        mode, answers = replace(mode, words=2, budget=7), ("crane", "house")
        position = start(mode).play("crane", answers).play("house", answers)
        return GameRecord(position, None, day, answers, entered=2)

    monkeypatch.setenv("PLAYDLE_SITES", f"mine: {listener.url}")
    bot.script = [two_boards]
    assert bot.play("mine").exit_code == 0
    assert (find_mode("mine").words, find_mode("mine").budget) == (2, 7)


def test_a_site_that_has_moved_on_is_no_failure(bot):
    tomorrow = bot.today + timedelta(days=1)
    bot.script = [showing_the_puzzle_of(tomorrow)]
    assert bot.play("wordle").exit_code == 0
    assert [entry.day for entry in load_entries()] == [tomorrow]


def test_an_own_site_is_played_once_a_day_and_its_old_board_is_not_a_new_game(
    bot, monkeypatch, listener
):
    monkeypatch.setenv("PLAYDLE_SITES", f"mine: {listener.url}")
    monkeypatch.setenv("PLAYDLE_GAMES", "mine")
    first_day, bot.today = bot.today - timedelta(days=2), bot.today - timedelta(days=2)
    assert [bot.play("--json").games[0]["puzzle"] for _ in range(2)] == [None, None]
    assert bot.played == ["mine"]
    bot.today += timedelta(days=2)
    bot.script = [found_finished]
    assert "still shows the last game" in bot.play().stderr
    assert f"Mine {bot.today}: won" in bot.play().stdout
    assert [entry.day for entry in load_entries()] == [first_day, bot.today]


@pytest.mark.parametrize("order", [([], ["--as-me"]), (["--as-me"], [])])
def test_an_as_me_game_and_the_bots_are_both_played_and_stored(bot, order):
    for options in order * 2:
        assert bot.play("wordle", *options).exit_code == 0
    assert (len(bot.played), len(bot.messages())) == (2, 2)
    assert {entry.player for entry in load_entries()} == {"bot", "as-me"}


def test_only_a_past_day_counts_as_from_the_archive(bot, tmp_path, listener):
    override = tmp_path / "archive.yaml"
    override.write_text(f"wordle: {{url: '{listener.url}', archive_url: '{listener.url}{{date}}'}}")
    for day in (bot.today - timedelta(days=1), bot.today):
        assert bot.play("--date", str(day), "--selectors", str(override)).exit_code == 0
    assert [bool(entry.archive) for entry in load_entries()] == [True, False]


@pytest.mark.parametrize("spoilers", ["false", "true"])
@pytest.mark.parametrize(
    "error",
    [SiteError("A dialog is stuck.", "it was abbey"), Error("it was abbey"), KeyError("abbey")],
)
def test_page_text_reaches_only_a_terminal_and_the_failure_folder(
    bot, home, monkeypatch, error, spoilers
):
    monkeypatch.setenv("PLAYDLE_SPOILERS", spoilers)
    bot.script = [error] * 6
    output = bot.play("wordle", "--scheduled", "--json").output
    assert "abbey" not in output + bot.messages()[0] + (home / "last-run.json").read_text()
    assert "abbey" in next(home.glob("failures/*/error.txt")).read_text()
    assert "abbey" in bot.play("wordle").stderr


@pytest.mark.parametrize("scheduled", [[], ["--scheduled"]])
def test_an_unexpected_exception_exits_with_3_and_reaches_the_heartbeat(
    bot, monkeypatch, scheduled
):
    monkeypatch.setattr(playing, "chosen_selectors", Mock(side_effect=EOFError("abbey")))
    result = bot.play(*scheduled)
    assert (result.exit_code, bot.beats()) == (3, ["/beat/fail"])
    assert "EOFError" in bot.messages()[0]
    assert "abbey" not in bot.messages()[0]
    assert ("abbey" in result.output) is not bool(scheduled)


def test_a_broken_installation_reaches_the_heartbeat(bot, monkeypatch):
    monkeypatch.setitem(sys.modules, "bot.run.playing", None)
    assert (bot.play("--scheduled").exit_code, bot.beats()) == (3, ["/beat/fail"])


def test_a_surprise_around_one_game_stops_no_other(bot):
    bot.top_up.side_effect = ZeroDivisionError
    assert [game["outcome"] for game in bot.play("--json").games] == ["error", "won", "won"]


@pytest.mark.parametrize(("error", "status"), [(KeyError, 3), (KeyboardInterrupt, 130)])
def test_no_command_exits_with_1_by_accident(bot, monkeypatch, error, status):
    monkeypatch.setattr(stats.command, "callback", Mock(side_effect=error))
    assert CliRunner().invoke(main, ["stats"]).exit_code == status


def test_an_unplayable_page_is_not_tried_again(bot):
    bot.script = [UnplayableError("The game is drawn on a canvas.")]
    assert (bot.play("wordle").exit_code, bot.played) == (3, ["wordle"])


def test_a_stale_key_is_told_once(bot, monkeypatch):
    monkeypatch.setattr(drift, "date", Mock(today=lambda: bot.today))
    days = {0: ["wordle.row"], 1: ["wordle.row"], 2: ["wordle.row", "wordle.tile"]}
    start, logs = bot.today, []
    for days_on, keys in (days | {40: ["wordle.row"]}).items():
        bot.today, bot.script = start + timedelta(days=days_on), [by_sight(*keys)]
        result = bot.play("wordle", "--json")
        assert (result.exit_code, result.games[0]["read_by"]) == (0, "sight")
        logs.append(result.stderr)
    for texts in (logs, bot.messages()):
        named = [[key for key in days[2] if key in text] for text in texts]
        assert named == [["wordle.row"], [], ["wordle.tile"], ["wordle.row"]]


def test_the_family_gets_results_and_the_owner_failures(bot, monkeypatch, listener, home):
    monkeypatch.setenv("PLAYDLE_NOTIFY_FAILURES", f"json://{listener.address}/owner")
    home.mkdir()
    (home / "history.db").write_text("not a database, but long enough to look at")
    bot.script = [by_sight("wordle.row"), UnplayableError("No board.")]
    bot.play("wordle", "quordle")
    (family,), (owner,) = bot.messages(), bot.messages("/owner")
    assert family.startswith("Wordle")
    assert family.endswith("🟩🟩🟩🟩🟩")
    assert all(part in owner for part in ("history.db", "wordle.row", "No board."))


def test_each_live_run_rewrites_the_stats_page(bot, monkeypatch, tmp_path):
    page = tmp_path / "www" / "index.html"
    monkeypatch.setenv("PLAYDLE_STATS_PAGE", str(page))
    bot.play("wordle", "--url", "http://127.0.0.1:1/")
    assert not page.exists()
    bot.play("wordle")
    first = page.read_text(encoding="utf-8")
    bot.play("quordle")
    assert page.read_text(encoding="utf-8") != first
    assert "crane" not in page.read_text(encoding="utf-8").lower()


def test_a_stats_page_that_cannot_be_written_costs_no_result(bot, monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYDLE_STATS_PAGE", str(tmp_path))
    assert (bot.play("wordle").exit_code, bot.beats()[-1]) == (3, "/beat/fail")
    result, failure = bot.messages()
    assert ("1/6" in result, "`stats_page`" in failure) == (True, True)


def test_what_a_failing_strategy_said_reaches_only_a_terminal(bot):
    bot.script = [StrategyError("The strategy mine failed", "KeyError: 'abbey'")] * 2
    scheduled = bot.play("wordle", "--scheduled", "--json")
    assert scheduled.exit_code == 2
    assert "The strategy mine failed" in bot.messages()[0]
    assert "abbey" not in scheduled.output + bot.messages()[0]
    assert "abbey" in bot.play("wordle").stderr
