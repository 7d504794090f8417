import csv
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.history.database import VERSION, history_path
from bot.history.store import load_entries, save_game
from tests.history.games import wordle

SAMPLES = Path(__file__).parent / "samples"
# Dies before the commit. With a cache of one page, half of the changes are in the file by then.
KILLED = """
import os
from bot.history import database
upgrade = database._upgrade
def upgrade_and_die(db, version):
    db.execute("PRAGMA cache_size = 1")
    upgrade(db, version)
    os._exit(9)
database._upgrade = upgrade_and_die
with database.transaction(write=True):
    pass
"""


@pytest.fixture(autouse=True)
def old_history(home):
    home.mkdir()
    shutil.copy(SAMPLES / "v1.db", history_path())


def run_sql(statement):
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def first_fields(text):
    return sorted(row[:13] for row in csv.reader(text.splitlines()))


def test_every_field_of_version_1_survives(playdle):
    before = first_fields((SAMPLES / "v1.csv").read_text())
    assert first_fields(playdle("export").stdout) == before
    save_game(wordle(5))
    assert run_sql("PRAGMA user_version") == [(VERSION,)]
    playdle("players", "forget", "bot", "--puzzle", 5, "--yes")
    assert first_fields(playdle("export").stdout) == before


@pytest.mark.parametrize(
    "command", ["stats", "leaderboard", "players", "export", "import --dry-run"]
)
def test_reading_needs_no_write_to_an_old_file(command, playdle):
    # A writer's lock stands in for a read-only file, which would not stop root.
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert playdle(*command.split(), paste="Wordle 600 3/6").stdout
    assert history_path().read_bytes() == (SAMPLES / "v1.db").read_bytes()


def test_a_kill_halfway_loses_nothing():
    for _ in range(8):
        run_sql(
            "INSERT INTO games (game, mode, player, outcome, guess_count, identity) "
            "SELECT 'quordle', 'freeplay', 'me', 'won', 8, hex(randomblob(10)) "
            "FROM games"
        )
    entries, content = list(load_entries()), history_path().read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED], check=False).returncode == 9
    assert history_path().read_bytes() != content
    assert list(load_entries()) == entries
    assert history_path().read_bytes() == content
    assert save_game(wordle(5))
    assert [entry for entry in load_entries() if entry.puzzle != 5] == entries


def test_an_old_undated_share_follows_the_games_added_before_it():
    run_sql(
        "INSERT INTO games (game, mode, player, outcome, guess_count, identity) "
        "VALUES ('quordle', 'freeplay', 'bot', 'lost', 9, 'later')"
    )
    assert [entry.outcome for entry in load_entries()][-2:] == ["won", "lost"]
