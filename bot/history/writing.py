"""Decide what a game adds to the history, and write that."""

import json
import sqlite3
from enum import Enum

from bot.history.entry import Entry
from bot.history.rows import COLUMNS, entry_of, row_of, same_puzzles
from bot.records import BOTS

_NAMES = ", ".join(COLUMNS)
_VALUES = ", ".join(f"?{number}" for number in range(1, len(COLUMNS) + 1))
_FIND = f"""
    SELECT id, {_NAMES} FROM games
    WHERE game = ? AND mode IN (?, ?) AND player = ? AND identity = ?
"""
# ?1 to ?3 are the game, mode and player, and ?5 is the date.
_INSERT = f"""
    INSERT INTO games ({_NAMES}, identity, sort_date) VALUES ({_VALUES}, ?, coalesce(?5, (
        SELECT max(sort_date) FROM games
        WHERE (game, mode, player) = (?1, ?2, ?3) AND puzzle IS NULL
    )))
"""
_UPDATE = f"""
    UPDATE OR IGNORE games SET ({_NAMES}) = ({_VALUES}), sort_date = coalesce(?5, sort_date)
    WHERE id = ?
"""


class Saved(Enum):
    NEW = "new"
    FULLER = "fuller"  # it added to the stored record, or replaced a poorer one
    KNOWN = "known"
    CONFLICT = "conflict"  # another result stands for this puzzle, and stays


def find_stored(db: sqlite3.Connection, entry: Entry) -> tuple[int, Entry] | None:
    """The row that `entry` would have to share, with its id."""
    game, name = entry.mode.game, entry.mode.name
    # The bot plays a puzzle once in each mode. A person's like results are one game.
    names = (name,) if entry.player in BOTS else same_puzzles(game, name)
    rows = db.execute(_FIND, (game, names[0], names[-1], entry.player, entry.identity))
    twin = None
    for row_id, *row in rows.fetchall():
        stored = entry_of(row)
        if stored.mode.name == name:
            return row_id, stored
        if stored.agrees_with(entry):
            twin = row_id, stored
    return twin


def write_entry(db: sqlite3.Connection, entry: Entry, import_id: int | None = None) -> Saved:
    found = find_stored(db, entry)
    if not found:
        _note_change(db, db.execute(_INSERT, (*row_of(entry), entry.identity)).lastrowid, import_id)
        return Saved.NEW
    row_id, stored = found
    kept = stored.merged_with(entry)
    if kept == stored:
        return Saved.KNOWN if stored.agrees_with(entry) else Saved.CONFLICT
    (sort_date,) = db.execute("SELECT sort_date FROM games WHERE id = ?", (row_id,)).fetchone()
    overwrite(db, row_id, kept)
    _note_change(db, row_id, import_id, json.dumps([sort_date, *row_of(stored)]))
    return Saved.FULLER


def overwrite(db: sqlite3.Connection, row_id: int, entry: Entry) -> None:
    db.execute(_UPDATE, (*row_of(entry), row_id))


def _note_change(
    db: sqlite3.Connection, row_id: int | None, import_id: int | None, before: str | None = None
) -> None:
    if import_id:
        db.execute(
            "INSERT OR IGNORE INTO import_changes VALUES (?, ?, ?)", (row_id, import_id, before)
        )
    elif before:  # A played or scraped board now stands here, and no undo may take it away.
        db.execute("DELETE FROM import_changes WHERE game_id = ?", (row_id,))
