"""Put games into the history and get them out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from bot.history.database import transaction
from bot.history.entry import Entry
from bot.history.rows import COLUMNS, entry_of
from bot.history.rows import stored_mode as stored_mode
from bot.history.writing import Saved as Saved
from bot.history.writing import write_entry
from bot.records import GameRecord, Player
from solver.modes import Mode

_DAYS_AGO = "julianday(:{}) - julianday(date)"
_PERIOD = "coalesce(period_days, 1)"
_CONDITIONS = {
    "game": "game = :game",
    "mode": "mode = :mode",
    "player": "player = :player",
    "puzzle": "puzzle = :puzzle",
    "since": "date >= :since",
    "until": "date <= :until",
    "on": f"{_DAYS_AGO.format('on')} BETWEEN 0 AND {_PERIOD} - 1",
    "over_by": f"(date IS NULL OR {_DAYS_AGO.format('over_by')} >= {_PERIOD})",
    "has_words": "(turns IS NOT NULL) = :has_words",
}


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
    has_words: bool | None = None  # False for share texts

    def as_sql(self) -> tuple[str, dict[str, Any]]:
        """A condition on the games, and its values."""
        values = {
            name: value.isoformat() if isinstance(value, date) else value
            for name, value in asdict(self).items()
            if value is not None
        }
        return " AND ".join(_CONDITIONS[name] for name in values) or "1", values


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
        return [write_entry(db, entry) for entry in entries]


def stored_modes() -> list[tuple[str, str]]:
    """The game and mode names that have games."""
    with transaction() as db:
        return db.execute("SELECT DISTINCT game, mode FROM games").fetchall()


def load_entries(
    selection: Selection = EVERYTHING, *, newest_first: bool = False
) -> Iterator[Entry]:
    return map(entry_of, load_rows(COLUMNS, selection, newest_first=newest_first))


def load_rows(
    columns: Sequence[str], selection: Selection, *, newest_first: bool = False
) -> Iterator[tuple[Any, ...]]:
    """SQL expressions over the games, by date and then in the order of storing."""
    where, values = selection.as_sql()
    order = "sort_date DESC, id DESC" if newest_first else "sort_date, id"
    with transaction() as db:
        query = f"SELECT {', '.join(columns)} FROM games WHERE {where} ORDER BY {order}"
        yield from db.execute(query, values)
