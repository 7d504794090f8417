"""Put games into the history and get them out."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from enum import Enum
from typing import Any

from bot.history.database import HistoryError, history_path, transaction
from bot.history.entry import Entry, period_days
from bot.records import GameRecord, Player
from solver.modes import MODES, Mode

COLUMNS = (
    *("game", "mode", "player", "puzzle", "date", "outcome", "guess_count", "turns", "answers"),
    *("squares", "strategy", "seconds", "thinking_seconds"),
)
_NAMES = ", ".join(COLUMNS)
_MODES = {(mode.game, mode.name): mode for mode in MODES}
_DAYS_AGO = "julianday(:{}) - julianday(date)"
_PERIOD = "period_days(game, mode)"
_CONDITIONS = {
    "game": "game = :game",
    "mode": "mode = :mode",
    "player": "player = :player",
    "puzzle": "puzzle = :puzzle",
    "since": "date >= :since",
    "until": "date <= :until",
    "on": f"{_DAYS_AGO.format('on')} BETWEEN 0 AND {_PERIOD} - 1",
    "over_by": f"(date IS NULL OR {_DAYS_AGO.format('over_by')} >= {_PERIOD})",
}


class Saved(Enum):
    NEW = "new"
    FULLER = "fuller"  # it added to the stored record, or replaced a poorer one
    KNOWN = "known"
    CONFLICT = "conflict"  # another result stands for this puzzle, and stays


@dataclass(frozen=True)
class Selection:
    """Which games to look at. None means any."""

    game: str | None = None
    mode: str | None = None
    player: Player | None = None
    puzzle: int | None = None
    since: date | None = None
    until: date | None = None
    on: date | None = None  # puzzles that were running on this day
    over_by: date | None = None  # puzzles that were no longer running on this day


EVERYTHING = Selection()


def save_game(record: GameRecord) -> bool:
    """Store a finished game. True if it was new, or fuller than what was there."""
    if not record.position.mode.calendar and not record.day:
        record = replace(record, day=date.today())
    return save_entries([Entry.of(record)])[0] in (Saved.NEW, Saved.FULLER)


def find_game(mode: Mode, puzzle: int | None, player: Player) -> GameRecord | None:
    """The stored board. A share text has no words, so it does not count."""
    if puzzle is None:
        return None
    entries = list(load_entries(Selection(mode.game, mode.name, player, puzzle)))
    return entries[0].as_record() if entries else None


def save_entries(entries: Iterable[Entry], *, dry_run: bool = False) -> list[Saved]:
    """Store all of them or none, and tell what became of each."""
    with transaction(write=not dry_run) as db:
        return [_save(db, entry) for entry in entries]


def _save(db: sqlite3.Connection, entry: Entry) -> Saved:
    identity = entry.identity
    found = db.execute(
        f"SELECT id, {_NAMES} FROM games WHERE (game, mode, player, identity) = (?, ?, ?, ?)",
        (entry.mode.game, entry.mode.name, entry.player, identity),
    ).fetchone()
    row_id, kept = None, entry
    if found:
        row_id, stored = found[0], _entry_of(found[1:])
        kept = stored.merged_with(entry)
        if kept == stored:
            return Saved.KNOWN if stored.agrees_with(entry) else Saved.CONFLICT
    db.execute(
        f"REPLACE INTO games (id, identity, {_NAMES}) VALUES (?, ?{', ?' * len(COLUMNS)})",
        (row_id, identity, *row_of(kept)),
    )
    return Saved.FULLER if found else Saved.NEW


def load_entries(
    selection: Selection = EVERYTHING, *, newest_first: bool = False
) -> Iterator[Entry]:
    return map(_entry_of, load_rows(COLUMNS, selection, newest_first=newest_first))


def load_rows(
    columns: Sequence[str], selection: Selection, *, newest_first: bool = False
) -> Iterator[tuple[Any, ...]]:
    """SQL expressions over the games, by date and then in the order of storing."""
    values = {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in asdict(selection).items()
        if value is not None
    }
    where = " AND ".join(_CONDITIONS[name] for name in values) or "1"
    order = "date DESC, id DESC" if newest_first else "date, id"
    with transaction() as db:
        db.create_function("period_days", 2, lambda *names: period_days(stored_mode(*names)))
        query = f"SELECT {', '.join(columns)} FROM games WHERE {where} ORDER BY {order}"
        yield from db.execute(query, values)


def stored_mode(game: str, name: str) -> Mode:
    if (game, name) not in _MODES:
        raise HistoryError(
            f"{history_path()} holds games of {game} {name}, which this release does not know. "
            "Upgrade playdle to use it."
        )
    return _MODES[game, name]


def _entry_of(row: Sequence[Any]) -> Entry:
    game, mode, player, puzzle, day, *rest = row
    return Entry(stored_mode(game, mode), player, puzzle, day and date.fromisoformat(day), *rest)


def row_of(entry: Entry) -> tuple[object, ...]:
    day = entry.day and entry.day.isoformat()
    rest = (getattr(entry, name) for name in COLUMNS[COLUMNS.index("outcome") :])
    return entry.mode.game, entry.mode.name, entry.player, entry.puzzle, day, *rest
