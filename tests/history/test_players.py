import json

import pytest

from bot.history.database import history_path
from bot.history.entry import Entry
from bot.history.names import parse_player, sender_player
from bot.history.players import load_aliases
from bot.history.store import load_entries, save_entries
from bot.records import BOTS, ME
from tests.history.games import result, wordle


def games():
    return [(entry.player, entry.puzzle, entry.guess_count) for entry in load_entries()]


@pytest.mark.parametrize("name", ["bot", "Me", "YOU", "the bot", " replay", "as-me", "b\u200bot"])
def test_a_sender_is_never_the_bot_or_the_user(name):
    player = sender_player(name)
    assert player.lower() not in (ME, *BOTS, "you", "the bot")
    assert parse_player(player) == player


def test_a_name_has_one_spelling_and_no_control_codes():
    assert sender_player("\u202aZoe\u0308\u00a0 K\x1b\u202c") == "Zoë K"


def test_the_list_and_the_filter(playdle):
    save_entries(result(name, 1, 3) for name in ("bot", "[bold]Zoe", "ana", "me"))
    listed = json.loads(playdle("players", "--json").stdout)
    assert [each["player"] for each in listed] == ["me", "[bold]Zoe", "ana", "bot"]
    for command in ("players", "stats", "leaderboard"):
        assert "[bold]Zoe" in playdle(command).stdout
    assert len(playdle("export", "--player", "ANA").stdout.splitlines()) == 2
    assert "No player is called 'Ben'" in playdle("stats", "--player", "Ben", status=2).stderr


def test_a_rename_holds_for_later_imports(playdle):
    save_entries([result("+1 555 0100", 1, 3), result("Ben", 1, 4)])
    playdle("players", "rename", "+1 555 0100", "Mum")
    playdle("players", "rename", "mum", "Mother")
    assert games() == [("Mother", 1, 3), ("Ben", 1, 4)]
    assert load_aliases() == {"+1 555 0100": "Mother", "Mum": "Mother"}
    assert "merge" in playdle("players", "rename", "Mother", "Ben", status=2).stderr
    assert "only people" in playdle("players", "rename", "Ben", "bot", status=2).stderr


def test_a_merge_keeps_the_fuller_record_of_a_shared_puzzle(playdle):
    save_entries([result("me", 1, 2), Entry.of(wordle(1, player="Ana")), result("Ana", 2, 4)])
    playdle("players", "merge", "Ana", "me")
    assert list(load_entries()) == [Entry.of(wordle(1, player="me")), result("me", 2, 4)]


def test_a_merge_that_would_lose_a_result_needs_force(playdle):
    save_entries([result("Ana", 1, 3), result("Ana", 2, 3), result("Ben", 2, 4)])
    before = games()
    assert "Wordle 2" in playdle("players", "merge", "Ana", "Ben", status=2).stderr
    assert games() == before
    assert "dropped: 1" in playdle("players", "merge", "Ana", "Ben", "--force").stdout
    assert games() == [("Ben", 1, 3), ("Ben", 2, 4)]


@pytest.mark.parametrize(
    ("arguments", "left"),
    [
        ("", []),
        ("--shares", [1]),
        ("wordle --puzzle 2", [1, 3]),
        ("quordle", [1, 2]),
        ("--to 2021-06-20", [2, 3]),
    ],
)
def test_forget_removes_only_what_matches(arguments, left, playdle):
    board = Entry.of(wordle(1, player="me"))
    save_entries([board, result("me", 2, 3), result("me", 3, 8, "quordle"), result("Ana", 2, 3)])
    assert "--yes" in playdle("players", "forget", "me", *arguments.split(), status=2).stderr
    playdle("players", "forget", "me", *arguments.split(), "--yes")
    assert [puzzle for player, puzzle, _ in games() if player == "me"] == left
    assert ("Ana", 2, 3) in games()


def test_a_forgotten_player_leaves_no_name_in_the_file(playdle):
    save_entries(result("Philippa", puzzle, 3) for puzzle in range(300))
    playdle("players", "rename", "Philippa", "Pippa")
    playdle("players", "forget", "Pippa", "--yes")
    assert b"ippa" not in history_path().read_bytes()
