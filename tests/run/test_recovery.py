"""The run around the loop, with the browser and the loop replaced by scripted stand-ins."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from playwright.sync_api import Error

from bot.errors import BlockedError, SiteError
from bot.history.store import load_entries
from bot.run import attempts
from bot.run.lock import one_run_at_a_time
from bot.run.status import last_run
from bot.words.past_answers import load_answers
from tests.run.stand_ins import WORDLE, lose, win


def test_a_finished_puzzle_is_neither_played_nor_reported_twice(bot):
    first, second = bot.play("wordle", "--json"), bot.play("wordle", "--json")
    assert " ".join(first.games[0]) == "game mode puzzle outcome guesses seconds read_by"
    assert first.games[0]["read_by"] == "selectors"
    assert second.games == [first.games[0] | {"seconds": 0, "read_by": None}]
    assert (bot.played, len(bot.messages()), len(list(load_entries()))) == (["wordle"], 1, 1)
    assert bot.top_up.call_args.args[0] == bot.today
    assert load_answers() == {bot.today: "crane"}
    assert bot.beats() == ["/beat/start", "/beat"] * 2


def test_one_failing_game_stops_no_other_and_the_highest_status_wins(bot):
    bot.script = [BlockedError("Turned away."), lose, *[KeyError("bug")] * 3]
    result = bot.play("--json")
    assert [game["outcome"] for game in result.games] == ["blocked", "lost", "error"]
    assert (result.exit_code, last_run().status, bot.beats()[-1]) == (4, 4, "/beat/fail")
    assert "Traceback" not in result.output


def test_a_loss_exits_with_1_but_is_a_healthy_run(bot):
    bot.script = [lose]
    result = bot.play("wordle")
    assert (result.exit_code, bot.beats()[-1]) == (1, "/beat")
    assert "X/6" in result.stdout


def test_retries_back_off_and_end(bot):
    bot.script = [Error("Target closed\nCall log"), SiteError("HTTP 500."), SiteError("Still.")]
    result = bot.play("wordle", "--json")
    assert (result.exit_code, result.games[0]["error"], bot.pauses) == (3, "Still.", [2, 4])


def test_no_pause_outlasts_the_deadline(bot, monkeypatch):
    monkeypatch.setenv("PLAYDLE_BACKOFF", "900")
    bot.script = [SiteError("HTTP 500.")]
    assert (bot.play("wordle").exit_code, bot.pauses) == (3, [])


def test_a_site_that_blocks_is_not_loaded_again(bot):
    bot.script = [BlockedError("Turned away.")]
    result = bot.play("quordle", "--all", "--json")
    assert ({game["outcome"] for game in result.games}, bot.played) == ({"blocked"}, ["quordle"])
    assert "--headed" in result.stderr


def test_headed_waits_for_the_person_and_plays_on(bot, monkeypatch):
    monkeypatch.setattr(attempts, "wait_out_challenge", waiting := Mock())
    bot.script = [BlockedError("Turned away.")]
    assert (bot.play("wordle", "--headed").exit_code, waiting.call_count) == (0, 1)


def test_a_weekly_is_played_only_when_due(bot):
    bot.play("quordle", "--all")
    assert "quordle weekly" in bot.played
    modes = [game["mode"] for game in bot.play("quordle", "--all", "--json").games]
    assert modes == ["daily", "chill", "extreme", "sequence", "rescue"]


@pytest.mark.parametrize(
    ("rows_before", "wiped", "days_on"), [(0, False, 1), (1, False, 0), (1, True, 1)]
)
def test_midnight_never_files_one_puzzle_under_another(bot, rows_before, wiped, days_on):
    def across_midnight(mode, day, on_turn):
        def turn(position):
            on_turn(position)
            if len(position.guesses) == rows_before:
                bot.today += timedelta(days=1)
                if wiped:
                    raise SiteError("The board was wiped.")

        return win(mode, day, turn, ["slate", "crane"])

    bot.script, expected = [across_midnight], WORDLE.puzzle_on(bot.today) + days_on
    assert bot.play("wordle").exit_code == 0
    assert [entry.puzzle for entry in load_entries()] == [expected]


def test_scheduled_output_spoils_nothing(bot):
    bot.script = [win, *[SiteError("HELLO did not land.")] * 3]
    outputs = [bot.play("wordle", "quordle", "--scheduled", *more) for more in ([], ["--json"])]
    everything = " ".join([*(o.output for o in outputs), *bot.messages(), str(last_run())])
    assert "🟩🟩🟩🟩🟩" in outputs[0].stdout
    assert not any(word in everything.lower() for word in ("crane", "hello", "[c]"))


def test_a_failure_is_told_once_a_day_and_old_folders_go(bot, home, monkeypatch):
    monkeypatch.setenv("PLAYDLE_KEEP_FAILURES", "2")
    (home / "failures" / "my-notes").mkdir(parents=True)
    bot.script = [BlockedError("Turned away.")] * 3
    folders = [bot.play("wordle", "--json").games[0]["failure_folder"] for _ in range(3)]
    kept = sorted(map(str, (home / "failures").iterdir()))
    assert kept == [*folders[1:], str(home / "failures" / "my-notes")]
    assert len(bot.messages()) == 1


def test_a_damaged_history_loses_no_result_and_fails_loudly(bot, home):
    home.mkdir()
    (home / "history.db").write_text("not a database, but long enough to look at")
    result = bot.play("wordle", "--json")
    assert (result.exit_code, result.games[0]["outcome"]) == (3, "won")
    assert "1/6" in bot.messages()[0]


def test_a_scheduled_run_that_cannot_start_says_so(bot, monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYDLE_SELECTORS", str(tmp_path / "gone.yaml"))
    assert bot.play("--scheduled").exit_code == 2
    assert "gone.yaml" in bot.messages()[0]
    assert (last_run().status, bot.beats()) == (2, ["/beat/fail"])


def test_a_second_run_gives_up_after_waiting(bot, monkeypatch):
    monkeypatch.setenv("PLAYDLE_DEADLINE", "0.05")
    with one_run_at_a_time(0):
        result = bot.play("wordle")
    assert (result.exit_code, bot.played) == (3, [])
    assert "Another playdle run" in result.stderr


def test_url_games_touch_no_state_and_notify_only_on_request(bot, home, listener):
    assert bot.play("wordle", "--url", listener.url).exit_code == 0
    assert (listener.heard, bot.top_up.called) == ([], False)
    bot.play("wordle", "--url", listener.url, "--notify")
    assert (len(bot.messages()), bot.beats(), home.exists()) == (1, [], False)


def test_as_me_does_not_claim_a_board_that_the_person_finished(bot):
    def found_finished(mode, day, on_turn):
        record = win(mode, day, lambda _: None)
        on_turn(record.position)
        return record

    bot.script = [found_finished]
    assert (bot.play("wordle", "--as-me").exit_code, list(load_entries())) == (0, [])
    bot.play("wordle")
    bot.play("wordle", "--as-me")
    assert len(bot.played) == 3
