"""List, rename, merge and forget the players of the history."""

import sqlite3
from dataclasses import dataclass, replace

from bot.history.database import transaction
from bot.history.entry import Entry
from bot.history.names import parse_player
from bot.history.rows import COLUMNS, entry_of
from bot.history.store import Selection
from bot.history.writing import find_stored, overwrite
from bot.records import BOTS, ME, Player
from solver.errors import InputError

_ALIASES = "SELECT name, player FROM aliases ORDER BY id"


@dataclass(frozen=True)
class PlayerSummary:
    player: Player
    games: int
    first: str | None  # dates, as YYYY-MM-DD
    last: str | None
    aliases: list[str]


def load_aliases() -> dict[str, Player]:
    """Who an imported name stands for, after `--me`, a rename or a merge."""
    with transaction() as db:
        return dict(db.execute(_ALIASES))


def list_players() -> list[PlayerSummary]:
    aliases = load_aliases()
    with transaction() as db:
        query = "SELECT player, count(*), min(date), max(date) FROM games GROUP BY player"
        rows = sorted(db.execute(query), key=lambda row: player_order(row[0]))
    return [
        PlayerSummary(who, games, first, last, [name for name in aliases if aliases[name] == who])
        for who, games, first, last in rows
    ]


def player_order(player: Player) -> tuple[int, str]:
    """The user, then other people by name, then the bot."""
    return (BOTS.index(player) + 1 if player in BOTS else -(player == ME)), player.casefold()


def find_player(text: str) -> Player:
    """The player with this name or alias. Capitals matter only where they tell two apart."""
    name = parse_player(text)
    if name == ME or name in BOTS:
        return name
    players = list_players()
    known = {alias: each.player for each in players for alias in each.aliases}
    known |= {each.player: each.player for each in players}
    if name in known:
        return known[name]
    alike = {player for spelled, player in known.items() if spelled.casefold() == name.casefold()}
    if len(alike) != 1:
        raise InputError(f"No player is called {name!r}. `playdle players` lists them.")
    return alike.pop()


def rename_player(old: Player, new: Player) -> None:
    if any(each.player == new for each in list_players()):
        raise InputError(f"There is already a player {new!r}. `playdle players merge` joins two.")
    merge_players(old, new)


def merge_players(source: Player, target: Player, *, force: bool = False) -> int:
    """Give `target` the games of `source`. Returns how many results `force` dropped."""
    if source in BOTS or target in BOTS:
        raise InputError("The bot's games stay its own: only people can be renamed or merged.")
    if source == target:
        raise InputError(f"Both names are the player {source!r}.")
    with transaction(write=True) as db:
        query = f"SELECT id, {', '.join(COLUMNS)} FROM games WHERE player = ? ORDER BY sort_date"
        rows = db.execute(query, (source,)).fetchall()
        if not rows:
            raise InputError(f"The player {source!r} has no games.")
        moved = [(row[0], replace(entry_of(row[1:]), player=target)) for row in rows]
        dropped = [entry.title for row_id, entry in moved if not _move(db, row_id, entry)]
        if dropped and not force:
            raise InputError(
                f"{source!r} and {target!r} have different results for {len(dropped):,} of their "
                f"puzzles, first for {dropped[0]}. Nothing was changed. If they are one person, "
                f"--force keeps the results of {target!r}."
            )
        # A name that already stands for a third player keeps doing so, as when two are swapped.
        aliases = dict(db.execute(_ALIASES))
        if aliases.get(target) == source:
            db.execute("DELETE FROM aliases WHERE name = ?", (target,))
        db.execute("UPDATE aliases SET player = ? WHERE player = ?", (target, source))
        if source != ME and aliases.get(source, target) == target:
            db.execute("INSERT INTO aliases (name, player) VALUES (?, ?)", (source, target))
    return len(dropped)


def _move(db: sqlite3.Connection, row_id: int, entry: Entry) -> bool:
    """False if the puzzle has another result, which stays."""
    if not (twin := find_stored(db, entry)):
        overwrite(db, row_id, entry)
        return True
    twin_id, stored = twin
    if not stored.agrees_with(entry):
        db.execute("DELETE FROM games WHERE id = ?", (row_id,))
        return False
    # The older row stays, so that undoing a later import cannot take the game with it.
    older, newer = sorted((row_id, twin_id))
    if not db.execute("SELECT 1 FROM import_changes WHERE game_id = ?", (newer,)).fetchone():
        db.execute("DELETE FROM import_changes WHERE game_id = ?", (older,))
    db.execute("DELETE FROM games WHERE id = ?", (newer,))
    overwrite(db, older, stored.merged_with(entry))
    return True


def forget_games(selection: Selection, *, dry_run: bool = False) -> int:
    """Remove these games. Players left with none lose their aliases too."""
    where, values = selection.as_sql()
    with transaction(write=not dry_run) as db:
        removed = db.execute(f"DELETE FROM games WHERE {where}", values).rowcount
        db.execute("DELETE FROM aliases WHERE player NOT IN (SELECT player FROM games)")
    return removed
