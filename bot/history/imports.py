"""Add chats, share texts and exports to the history, and account for each result."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.history.batches import save_import
from bot.history.chats.names import find_sender
from bot.history.chats.repeats import overruled
from bot.history.found import Found
from bot.history.import_report import ImportReport
from bot.history.names import sender_player
from bot.history.players import load_aliases
from bot.history.sources import SourceReader
from bot.history.writing import Saved
from bot.records import ME, Player
from solver.errors import InputError


@dataclass(frozen=True)
class Owners:
    """Whose the imported results are."""

    player: Player = ME  # of share texts with no sender, and of those from `sender`
    sender: str | None = None  # take only this sender's
    me: Sequence[str] = ()  # the senders who are the user


def import_files(paths: Sequence[Path], owners: Owners, *, dry_run: bool = False) -> ImportReport:
    """All of them as one import, which `undo_import` takes back."""
    reader = SourceReader(owners.player, by_name=bool(owners.sender))
    sources = [source for path in paths for source in reader.read(path)]
    names = {name for senders in {each.senders for each in sources} for name in senders}
    only = find_sender(owners.sender, names) if owners.sender else None
    aliases = {sender_player(find_sender(name, names)): ME for name in owners.me}
    if only:  # The others are read only to tell whose a copied share is.
        players = {name: f"another: {name}" for name in names} | {only: owners.player}
    else:
        players = _players(names, aliases)
    read = [(source, found) for source in sources for found in source.finds]
    finds = [_with_player(found, players) for _, found in read]
    losers = overruled(finds)
    taken = [i for i, (_, found) in enumerate(read) if not only or found.sender in (None, only)]
    entries = {i: entry for i in taken if (entry := finds[i].entry) and i not in losers}
    fates = dict.fromkeys(losers, Saved.CONFLICT)
    if entries:
        title = ", ".join(path.name or str(path) for path in paths if str(path) != "-")
        saved = save_import(
            list(entries.values()), title or sources[0].name, aliases=aliases, dry_run=dry_run
        )
        fates.update(zip(entries, saved, strict=True))
    report = ImportReport(me=list(aliases))
    for index in taken:
        report.count(read[index][0], finds[index], fates.get(index))
    return report


def _players(names: set[str], new_aliases: dict[str, Player]) -> dict[str, Player]:
    """The player for each sender, unless the name cannot be a player's."""
    aliases = load_aliases() | new_aliases
    players = {}
    for name in names:
        with suppress(InputError):
            player = sender_player(name)
            players[name] = aliases.get(player, player)
    return players


def _with_player(found: Found, players: dict[str, Player]) -> Found:
    if found.sender is None:
        return found
    if not (player := players.get(found.sender)):
        return Found(found.line, None, "Its sender's name is blank or too long.", found.title)
    entry = found.entry and replace(found.entry, player=player)
    return Found(found.line, entry, found.problem, found.title, player)
