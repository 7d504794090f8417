import json
from datetime import date
from random import Random

import pytest

from bot.history.batches import save_import
from bot.history.store import save_entries
from solver.modes import WORDLE_DAYS
from tests.history.games import result


def store(**guesses_by_player):
    """A character for each day from puzzle 1: the guesses, X for a loss, or - for no game."""
    save_entries(
        result(player, day, None if mark == "X" else int(mark))
        for player, marks in guesses_by_player.items()
        for day, mark in enumerate(marks, start=1)
        if mark != "-"
    )


def standings(playdle, *arguments):
    (board,) = json.loads(playdle("leaderboard", "--json", *arguments).stdout)
    return {each["name"]: each for each in board["players"]}


def test_the_figures(playdle):
    store(Ana="34X33", Ben="44-3-", bot="333--", replay="6--4-")
    ana, ben = standings(playdle, "--to", "2021-06-24").values()
    names = "rank points played won mean_guesses current_streak longest_streak won_outright"
    assert [ana[name] for name in names.split()] == [1, 15, 5, 4, 3.25, 2, 2, 1]
    assert [ben[name] for name in names.split()] == [2, 10, 3, 3, 11 / 3, 1, 2, 0]
    assert list(ana["head_to_head"]["Ben"].values())[:4] == [3, 1, 2, 0]
    assert list(ana["against_bot"].values()) == [4, 1, 1, 2, 17 / 4, 13 / 4, 1]
    row = next(line for line in playdle("leaderboard").stdout.splitlines() if "Ana" in line)
    assert row.split() == ["1", "Ana", "15", "5", "80%", "3.25", "0", "2", "1", "+1.00"]


def test_holding_back_any_result_costs_a_place(playdle):
    honest = "".join(Random(0).sample("23456X" * 2, 12))
    store(honest=honest, **{f"shy{n}": f"{honest[:n]}-{honest[n + 1 :]}" for n in range(12)})
    assert [name for name, each in standings(playdle).items() if each["rank"] == 1] == ["honest"]


def test_a_missed_day_is_not_made_up_from_the_archive_and_equals_share_a_rank(playdle):
    store(Ana="3", Ben="3", Cy="4")
    save_entries([result("Cy", 2, 1, archive=True), result("Cy", None, 5, "quordle freeplay")])
    assert [each["rank"] for each in standings(playdle).values()] == [1, 1, 3]


def test_hard_mode_is_ranked_with_the_daily(playdle):
    store(Ana="33", Ben="4-")
    save_entries([result("Ben", 2, 1, "wordle hard")])
    assert list(standings(playdle)) == ["Ben", "Ana"]
    assert standings(playdle, "--mode", "hard")["Ben"]["played"] == 1


@pytest.mark.parametrize(
    ("arguments", "first", "last"),
    [
        ("--week --date 2024-03-03", "2024-02-26", "2024-03-03"),
        ("--month --last --date 2024-03-31", "2024-02-01", "2024-02-29"),
        ("wordle --year --last --date 2024-03-03", "2023-12-01", "2023-12-31"),
        ("--from 2024-01-05 --to 2024-01-06", "2024-01-05", "2024-01-06"),
    ],
)
def test_spans(arguments, first, last, playdle):
    start = WORDLE_DAYS.number_on(date(2023, 12, 1))
    save_entries(result("Ana", start + day, 3) for day in range(120))
    (board,) = json.loads(playdle("leaderboard", "--json", *arguments.split()).stdout)
    assert (board["from"], board["to"]) == (first, last)


@pytest.mark.parametrize(
    "arguments", ["--last", "--week --from 2024-01-01", "--week --year", "--json --chat", "x"]
)
def test_options_that_clash_are_refused(arguments, playdle):
    assert "Error: " in playdle("leaderboard", *arguments.split(), status=2).stderr


def test_the_chat_message_is_short_calls_no_one_and_names_the_user(playdle):
    store(
        **{"@everyone": "2", "+44 7700 900123": "2"},
        **{f"{number}{'x' * 90}": "3" for number in range(60)},
    )
    save_import([result("me", 1, 1)], "chat.txt", aliases={"Ana": "me"})
    message = playdle("leaderboard", "--chat").stdout
    assert "🥇 Ana: 6 pts, won 1/1, mean 1.00\n" in message
    assert "and 53 more" in message
    assert "@everyone" not in message
    assert "7700" not in message
    assert len(message) < 2000


def test_a_chat_becomes_a_page_to_publish(playdle, tmp_path):
    chat, page = tmp_path / "chat.txt", tmp_path / "leaderboard.html"
    chat.write_text(
        "15/03/2024, 08:00 - Ana: Wordle 1,000 3/6\n"
        "15/03/2024, 08:05 - +44 7700 900123: Wordle 1,000 4/6*\n"
    )
    playdle("import", chat, "--me", "Ana")
    assert list(standings(playdle)) == ["Ana", "+44 7700 900123"]
    playdle("leaderboard", "--html", page)
    assert '"Ana"' in page.read_text()
    assert "900123" not in page.read_text()
