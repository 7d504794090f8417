"""The history file: the checks and the upgrade that come before any use of it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from pathlib import Path

from bot.history.schema import STEPS
from bot.support.paths import data_dir
from solver.errors import PlaydleError

APPLICATION_ID = int.from_bytes(b"PDLE")
_LOCK_WAIT_SECONDS = 30
VERSION = len(STEPS)


class HistoryError(PlaydleError):
    """The history file cannot be used."""


def history_path() -> Path:
    return data_dir() / "history.db"


@contextmanager
def transaction(*, write: bool = False) -> Iterator[sqlite3.Connection]:
    """All of the block is stored, or none of it. Reading leaves the disk as it is."""
    path = history_path()
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        # The default rollback journal keeps every commit in the one file, so a copy is a backup.
        target = path if write or path.exists() else ":memory:"
        with ExitStack() as stack:
            db = stack.enter_context(_connect(target))
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            version = _checked_version(db, path)
            if version < VERSION and not write:  # The file may be read-only, so upgrade a copy.
                original, db = db, stack.enter_context(_connect(":memory:"))
                original.backup(db)
                original.close()
                db.execute("BEGIN")
            _upgrade(db, version)
            yield db
            db.execute("COMMIT" if write else "ROLLBACK")
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise _refusal(path, f"is damaged ({error})") from None
        raise HistoryError(f"Cannot use the history in {path}: {error}.") from None
    except FileExistsError:
        raise HistoryError(f"Cannot keep the history in {path.parent}: not a folder.") from None


def _connect(target: Path | str) -> closing[sqlite3.Connection]:
    db = sqlite3.connect(target, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # A changed or forgotten name must not linger.
    return closing(db)


def _checked_version(db: sqlite3.Connection, path: Path) -> int:
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise HistoryError(
            f"{path} is from a newer playdle: its version is {version}, and this release reads "
            f"up to {VERSION}. It was left untouched. Upgrade playdle to use it."
        )
    is_blank = not (owner or version or db.execute("SELECT 1 FROM sqlite_master").fetchone())
    if not is_blank and (owner != APPLICATION_ID or version < 1):
        raise _refusal(path, "is not a playdle history")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _refusal(path, "is damaged (it fails SQLite's check)")
    return int(version)


def _upgrade(db: sqlite3.Connection, version: int) -> None:
    if version < VERSION:
        for statement in chain(*STEPS[version:]):
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")


def _refusal(path: Path, fault: str) -> HistoryError:
    return HistoryError(
        f"{path} {fault}. It was left untouched. "
        "Put a backup in its place, or move it aside to start a new history."
    )
