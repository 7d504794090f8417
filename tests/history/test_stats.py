import json
import subprocess
import sys
from datetime import date

import pytest

from bot.history.database import history_path
from bot.history.entry import Entry
from bot.history.stats import load_stats
from bot.history.store import Selection, save_entries, save_game
from solver.modes import find_mode
from tests.history.games import QUORDLE, played, result, wordle

CALENDAR = find_mode("wordle").calendar


def store(guesses_by_puzzle, **details):
    save_entries(Entry.of(wordle(*pair, **details)) for pair in guesses_by_puzzle.items())


def test_the_figures(playdle):
    store({10: 3, 11: 3, 12: 4, 13: 7})
    assert json.loads(playdle("stats", "--json").stdout) == [
        {
            "game": "wordle",
            "mode": "daily",
            "player": "bot",
            "played": 4,
            "won": 3,
            "lost": 1,
            "win_rate": 0.75,
            "mean_guesses": 10 / 3,
            "current_streak": 0,
            "longest_streak": 3,
            "distribution": {"1": 0, "2": 0, "3": 2, "4": 1, "5": 0, "6": 0},
            "against_bot": None,
        }
    ]
    output = playdle("stats").stdout
    assert "Played 4   Won 75%   Mean 3.33   Streak 0   Longest 3" in output
    assert f"3 {'█' * 40} 2\n     4 {'█' * 20} 1\n" in output
    assert not any(word in output.lower() for word in ("abbey", "crane"))


@pytest.mark.parametrize(
    ("games", "today", "current", "longest"),
    [
        ({1: 3, 2: 3, 3: 3}, 3, 3, 3),
        ({1: 3, 2: 3, 3: 3}, 4, 3, 3),  # today's is still open
        ({1: 3, 2: 3, 3: 3}, 5, 0, 3),  # yesterday's was missed
        ({1: 3, 2: 3, 3: 3}, 2, 3, 3),  # played in a time zone that is a day ahead
        ({1: 3, 2: 3, 4: 3}, 4, 1, 2),
        ({1: 3, 2: 3, 3: 7, 4: 3}, 4, 1, 2),
        ({1: 3, 2: 7}, 2, 0, 1),
        ({3: 3, 1: 3, 2: 3}, 3, 3, 3),  # a gap filled later, from the archive
    ],
)
def test_streaks_go_by_puzzle_number(games, today, current, longest):
    store(games)
    (stats,) = load_stats(Selection(), CALENDAR.day_of(today))
    assert (stats.current_streak, stats.longest_streak) == (current, longest)


def test_a_weekly_streak_counts_weeks_and_a_freeplay_one_counts_games():
    for week in (1, 2):
        save_game(played("quordle weekly", QUORDLE, QUORDLE, week))
    for month, words in ((1, QUORDLE), (6, "crane moist fjord nymph")):
        save_game(played("quordle freeplay", words, words, day=date(2022, month, 1)))
    streaks = [
        [stats.current_streak for stats in load_stats(Selection(), date(2023, 7, day))]
        for day in (16, 17)
    ]
    assert streaks == [[2, 2], [0, 2]]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", ["wordle daily me 1", "wordle daily bot 4", "quordle chill bot 1"]),
        ("QUORDLE", ["quordle chill bot 1"]),
        ("--mode hard", ["wordle hard bot 1"]),
        ("wordle --player me", ["wordle daily me 1"]),
        ("--from 2021-06-21 --to 2021-06-22", ["wordle daily bot 2"]),
        ("squardle", []),
    ],
)
def test_each_mode_and_player_has_its_own_stats(arguments, expected, playdle):
    store({1: 3, 2: 3, 3: 3})
    store({1: 4}, player="me")
    save_game(played("wordle hard", "abbey", "abbey"))
    save_game(played("quordle chill", QUORDLE, QUORDLE))
    groups = json.loads(playdle("stats", "--json", *arguments.split()).stdout)
    assert ["{game} {mode} {player} {played}".format(**group) for group in groups] == expected


def test_the_current_streak_of_a_range_is_the_one_at_its_end(playdle):
    store({1: 3, 2: 3, 3: 7})
    assert "Streak 2 " in playdle("stats", "--to", "2021-06-21").stdout


def test_only_losses_have_no_mean(playdle):
    store({1: 7})
    assert "Won 0%   Mean -" in playdle("stats").stdout


def test_wrong_filters_are_named(playdle):
    assert "no mode 'chill'" in playdle("stats", "wordle", "--mode", "chill", status=2).stderr
    backwards = playdle("stats", "--from", "2024-02-01", "--to", "2024-01-01", status=2)
    assert "is after" in backwards.stderr


def test_stats_loads_no_heavy_library(tmp_path):
    store({1: 3})
    command = [sys.executable, "-X", "importtime", "-m", "bot", "stats"]
    for extra in ([], ["--html", tmp_path / "stats.html"]):
        imports = subprocess.run(command + extra, capture_output=True, text=True, check=True).stderr
        assert "bot.history.stats" in imports
        assert not any(name in imports for name in ("numba", "numpy", "playwright", "flask"))


def figures(day, **selected):
    groups = load_stats(Selection(**selected), CALENDAR.day_of(day))
    return {(s.mode.name, s.player): (s.played, s.current_streak, s.longest_streak) for s in groups}


def test_a_starred_day_keeps_the_streak_and_meets_the_bot(playdle):
    save_entries(
        result("me", day, 4, "wordle hard" if day == 8 else "wordle") for day in range(1, 11)
    )
    store({8: 3, 9: 4, 10: 7})
    assert figures(10, player="me") == {("daily", "me"): (10, 10, 10)}
    assert figures(10, mode="hard") == {("hard", "me"): (1, 0, 1)}
    line = "Against the bot: 1 better, 1 level, 1 worse, -0.67 guesses a puzzle"
    assert line in playdle("stats", "--player", "me").stdout


def test_a_puzzle_played_both_ways_counts_once():
    save_entries([result(who, 1, 5, "wordle hard") for who in ("bot", "me")])
    save_entries([result("bot", 1, 3), result("me", 1, 1)])
    groups = load_stats(Selection(), CALENDAR.day_of(1))
    assert [(s.mode.name, s.player, s.played, s.mean_guesses) for s in groups] == [
        ("daily", "me", 1, 5),  # the first try
        ("daily", "bot", 1, 3),
        ("hard", "bot", 1, 5),
    ]


def test_an_archive_game_neither_bridges_nor_ends_a_streak():
    save_entries([result("me", 1, 3), result("me", 2, 3, archive=True), result("me", 3, 3)])
    save_entries([result("me", 4, None, archive=True)])
    assert figures(4) == {("daily", "me"): (4, 1, 1)}


def test_undated_freeplay_games_count_in_the_order_added(playdle, tmp_path):
    save_game(played("quordle freeplay", QUORDLE, "crane " * 9, player="me"))
    save_entries(result("me", None, count, "quordle freeplay") for count in (7, 8))
    assert figures(1) == {("freeplay", "me"): (3, 2, 2)}
    playdle("export", "-o", tmp_path / "games.csv")
    history_path().unlink()
    playdle("import", tmp_path / "games.csv")
    assert figures(1) == {("freeplay", "me"): (3, 2, 2)}


def test_a_friend_may_still_be_playing_yesterdays_puzzle(monkeypatch):
    monkeypatch.setattr("bot.history.stats.earliest_today", lambda: CALENDAR.day_of(2))
    save_entries([result("me", 1, 3), result("Ana", 1, 3)])
    assert figures(3) == {("daily", "me"): (1, 0, 1), ("daily", "Ana"): (1, 1, 1)}


def test_a_half_rounds_up_as_on_the_page(playdle):
    store(dict.fromkeys(range(7), 3) | {7: 4})
    assert "Mean 3.13" in playdle("stats").stdout


def test_a_written_page_has_todays_words_only_on_request(playdle, tmp_path):
    page = tmp_path / "stats.html"
    save_game(wordle(None, day=date.today()))
    playdle("stats", "--html", page)
    default = page.read_text()
    playdle("stats", "--html", page, "--spoilers")
    assert len(page.read_text()) > len(default)
    assert "needs --html" in playdle("stats", "--spoilers", status=2).stderr


@pytest.mark.parametrize("command", ["stats --html", "leaderboard --html", "export -o"])
def test_a_written_file_keeps_its_mode(command, playdle, tmp_path):
    path = tmp_path / "published"
    path.touch()
    path.chmod(0o664)
    playdle(*command.split(), path)
    assert path.stat().st_size
    assert path.stat().st_mode & 0o777 == 0o664
