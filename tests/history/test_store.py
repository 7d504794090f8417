import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from bot.history.database import VERSION, HistoryError, history_path
from bot.history.entry import Entry
from bot.history.rows import stored_mode
from bot.history.shares import share_text
from bot.history.store import Saved, find_game, load_entries, save_entries, save_game
from bot.records import AS_ME, BOT, GameRecord
from solver.boards import BoardsPosition
from solver.errors import InputError
from solver.modes import MODES, find_mode
from tests.history.games import QUORDLE, SQUARDLE, SQUARDLE_WIN, drawn, played, result, wordle

SAMPLES = Path(__file__).parent / "samples"
WORDLE = find_mode("wordle")


@pytest.mark.parametrize("misses", [2, 12])
@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.calendar], ids=str)
def test_a_game_comes_back_as_it_went_in(mode, misses):
    record = replace(drawn(mode, misses), puzzle=7, day=mode.calendar.day_of(7))
    record = replace(record, strategy="best", seconds=8.25, thinking_seconds=0.125)
    assert save_game(record)
    assert find_game(mode, 7, "bot") == record
    assert find_game(mode, 7, "me") is None


def test_a_sequence_word_guessed_before_its_board_opens_is_kept():
    record = played("quordle sequence", QUORDLE, "world crane hello value tests")
    save_game(record)
    assert find_game(record.position.mode, 100, "bot").position == record.position


def test_one_row_for_each_mode_puzzle_and_player():
    hard = played("wordle hard", "abbey", "abbey")
    records = [wordle(), wordle(101), wordle(player="me"), hard]
    assert [save_game(record) for record in records * 2] == [True] * 4 + [False] * 4
    assert len(list(load_entries())) == 4


def test_the_number_follows_from_the_date_and_the_date_from_the_number():
    save_game(wordle(None, day=date(2024, 3, 15)))
    save_game(wordle(1001, day=date(2030, 1, 1)))
    places = [(entry.puzzle, entry.day) for entry in load_entries()]
    assert places == [(1000, date(2024, 3, 15)), (1001, date(2024, 3, 16))]


def test_freeplay_games_have_no_number_and_are_told_apart_by_their_boards():
    one = played("quordle freeplay", QUORDLE, QUORDLE)
    other = played("quordle freeplay", "crane moist fjord nymph", "crane moist fjord nymph")
    assert [save_game(record) for record in (one, other, one)] == [True, True, False]
    assert [(e.puzzle, e.day) for e in load_entries()] == [(None, date.today())] * 2


def test_a_board_replaces_a_share_text_and_never_the_reverse(playdle):
    record = wordle(player="me")
    playdle("import", paste=share_text(record))
    assert find_game(WORDLE, 100, "me") is None
    assert save_game(record)
    playdle("import", paste=share_text(record))
    playdle("import", paste=share_text(wordle(guesses=5)))
    assert list(load_entries()) == [Entry.of(record)]


def test_gaps_are_filled_and_details_are_never_overwritten():
    assert save_game(wordle(guesses=7, answers=(), strategy="best", seconds=9.0))
    assert save_game(wordle(guesses=7, strategy="random", seconds=0.5))
    assert not save_game(wordle(guesses=3, thinking_seconds=1.0))
    (entry,) = load_entries()
    assert entry == Entry.of(wordle(guesses=7, strategy="best", seconds=9.0))


def test_an_unfinished_game_is_refused():
    with pytest.raises(InputError, match="finished"):
        save_game(played("wordle", "abbey", "crane"))


def test_a_failure_part_way_stores_nothing():
    def entries():
        yield Entry.of(wordle(2))
        raise KeyboardInterrupt

    save_game(wordle(1))
    with pytest.raises(KeyboardInterrupt):
        save_entries(entries())
    assert [entry.puzzle for entry in load_entries()] == [1]


def test_writers_at_once_store_each_game_once():
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(save_game, [wordle(n // 4) for n in range(24)]))
    assert sum(results) == len(list(load_entries())) == 6


def test_reading_creates_no_file(home):
    assert list(load_entries()) == []
    assert not home.exists()


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_each_version_opens(version, home, playdle):
    home.mkdir()
    shutil.copy(SAMPLES / f"v{version}.db", history_path())
    export = SAMPLES / f"v{version}.csv"
    before = list(load_entries())
    assert len(before) == 8
    squardle = played("squardle", SQUARDLE, SQUARDLE_WIN).position
    assert find_game(squardle.mode, 67, "bot").position == squardle
    assert all(
        entry.as_record().position.outcome == entry.outcome for entry in before if entry.turns
    )
    assert "0 added, 0 updated, 8 already there, 0 skipped" in playdle("import", export).output
    assert save_game(wordle(5))


def run_sql(statement):
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as db:
        db.execute(statement)


def overwrite(start, data):
    content = history_path().read_bytes()
    history_path().write_bytes(content[:start] + data + content[start + len(data) :])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda: run_sql(f"PRAGMA user_version = {VERSION + 1}"), "newer playdle"),
        (lambda: run_sql("PRAGMA application_id = 0"), "not a playdle history"),
        (lambda: overwrite(0, b"not a database"), "damaged"),
        (lambda: overwrite(4096, b"\xff" * 100), "damaged"),
        (lambda: history_path().write_bytes(history_path().read_bytes()[:9000]), "damaged"),
    ],
    ids=["newer", "foreign", "header", "page", "truncated"],
)
def test_a_newer_or_damaged_file_is_refused_and_untouched(spoil, message, home, playdle):
    save_entries(Entry.of(wordle(number, guesses=6)) for number in range(200))
    spoil()
    before = history_path().read_bytes()
    with pytest.raises(HistoryError, match=message):
        save_game(wordle(500))
    for command in ("stats", "export", "review", "import"):
        assert message in playdle(command, paste="Wordle 600 3/6", status=3).stderr
    assert history_path().read_bytes() == before
    assert list(home.iterdir()) == [history_path()]


def test_a_game_as_me_has_a_slot_of_its_own():
    assert save_game(wordle(guesses=5, player=AS_ME))
    assert find_game(WORDLE, 100, BOT) is None
    assert save_game(wordle(guesses=3))
    assert [(e.player, e.guess_count) for e in load_entries()] == [(AS_ME, 5), (BOT, 3)]


def test_a_persons_starred_and_plain_records_of_one_game_are_one_game():
    starred = result("me", 100, 2, "wordle hard", archive=True)
    assert save_entries([starred, result("me", 100, 2)]) == [Saved.NEW, Saved.KNOWN]
    assert save_game(wordle(player="me"))
    (entry,) = load_entries()
    assert (entry.mode.name, entry.archive, entry.answers) == ("hard", True, "abbey")


@pytest.mark.parametrize("rule", ["boards: 2, sequence: true", "hard: true"])
def test_a_game_of_the_users_own_site_outlives_its_entry(rule, playdle, monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYDLE_SITES", f"{{mine: {{url: 'http://127.0.0.1:1/', {rule}}}}}")
    mode = replace(find_mode("mine"), budget=11)  # as the page showed it
    answers = ("hello", "world")[: mode.words]
    position = BoardsPosition.scored(mode, ("crane", *answers), answers)
    save_game(GameRecord(position, None, date(2025, 3, 1), answers))
    for is_registered in (True, False):
        if not is_registered:
            monkeypatch.delenv("PLAYDLE_SITES")
        stored_mode.cache_clear()
        (stats,) = json.loads(playdle("stats", "mine", "--json").stdout)
        assert (stats["played"], max(map(int, stats["distribution"]))) == (1, 11)
    (entry,) = load_entries()
    assert entry.title == "Mine 2025-03-01"
    assert entry.as_record().position.replies == position.replies
    playdle("export", "mine", "-o", tmp_path / "games.csv")
    history_path().unlink()
    playdle("import", tmp_path / "games.csv")
    assert list(load_entries()) == [entry]
