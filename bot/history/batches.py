"""Store an import as one batch, and take the latest one back."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.history.database import transaction
from bot.history.entry import Entry
from bot.history.rows import entry_of
from bot.history.writing import Saved, find_stored, overwrite, write_entry
from bot.records import Player
from solver.errors import InputError


@dataclass(frozen=True)
class Undone:
    source: str
    day: date  # of the import
    removed: int
    restored: int  # games that the import had made fuller


def save_import(
    entries: Sequence[Entry],
    source: str,
    *,
    aliases: Mapping[str, Player] | None = None,
    dry_run: bool = False,
) -> list[Saved]:
    """Like `save_entries`. Later imports find `aliases` in `players.load_aliases`."""
    with transaction(write=not dry_run) as db:
        source = source.encode(errors="replace").decode()  # A file's name may not be Unicode.
        import_id = db.execute(
            "INSERT INTO imports (source, date) VALUES (?, ?)", (source, str(date.today()))
        ).lastrowid
        assert import_id
        fates = [write_entry(db, entry, import_id) for entry in entries]
        is_idle = Saved.NEW not in fates and Saved.FULLER not in fates
        if is_idle and any(_came_with(db, entry, import_id - 1) for entry in entries):
            # The latest import was run again, so that is still the one to take back.
            db.execute("DELETE FROM imports WHERE id = ?", (import_id,))
            import_id -= 1
        db.executemany(
            "INSERT INTO aliases (name, player, import_id) VALUES (?, ?, ?)",
            [(name, player, import_id) for name, player in (aliases or {}).items()],
        )
        return fates


def _came_with(db: sqlite3.Connection, entry: Entry, import_id: int) -> bool:
    found = find_stored(db, entry)
    query = "SELECT 1 FROM import_changes WHERE (game_id, import_id) = (?, ?)"
    return bool(found and db.execute(query, (found[0], import_id)).fetchone())


def undo_import(*, dry_run: bool = False) -> Undone:
    """Each call takes back one more import."""
    with transaction(write=not dry_run) as db:
        latest = db.execute("SELECT id, source, date FROM imports ORDER BY id DESC").fetchone()
        if not latest:
            raise InputError(
                "There is no import to take back. To remove games, see `playdle players forget -h`."
            )
        import_id, source, day = latest
        changes = db.execute(
            "SELECT id, player, before FROM import_changes JOIN games ON id = game_id "
            "WHERE import_id = ?",
            (import_id,),
        ).fetchall()
        added = [(row_id,) for row_id, _, before in changes if not before]
        db.executemany("DELETE FROM games WHERE id = ?", added)
        for row_id, player, before in changes:
            if before:  # The player may have been renamed since.
                sort_date, *row = json.loads(before)
                overwrite(db, row_id, replace(entry_of(row), player=player))
                db.execute("UPDATE games SET sort_date = ? WHERE id = ?", (sort_date, row_id))
        db.execute("DELETE FROM imports WHERE id = ?", (import_id,))
    return Undone(source, date.fromisoformat(day), len(added), len(changes) - len(added))
