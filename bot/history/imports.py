"""Add chats, share texts and exports to the history, and account for each result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bot.history.batches import save_import
from bot.history.chats.names import find_sender
from bot.history.chats.repeats import overruled
from bot.history.found import Found
from bot.history.import_report import ImportReport
from bot.history.names import sender_player
from bot.history.players import load_aliases
from bot.history.sources import Source, SourceReader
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
    players, aliases = _players(sources, owners)
    placed = [
        (source, _with_player(found, players))
        for source in sources
        for found in source.finds
        if not owners.sender or found.sender is None or found.sender in players
    ]
    losers = overruled([found for _, found in placed])
    entries = {i: f.entry for i, (_, f) in enumerate(placed) if f.entry and i not in losers}
    fates = dict.fromkeys(losers, Saved.CONFLICT)
    if entries:
        title = ", ".join(path.name or str(path) for path in paths if str(path) != "-")
        saved = save_import(
            list(entries.values()), title or sources[0].name, aliases=aliases, dry_run=dry_run
        )
        fates.update(zip(entries, saved, strict=True))
    report = ImportReport(me=list(aliases))
    for index, (source, found) in enumerate(placed):
        report.count(source, found, fates.get(index))
    return report


def _players(sources: list[Source], owners: Owners) -> tuple[dict[str, Player], dict[str, Player]]:
    """The player for each sender who counts, and the new aliases of the user."""
    # The files of one archive share their set of senders.
    names = set[str]().union(*{id(each.senders): each.senders for each in sources}.values())
    if owners.sender:
        return {find_sender(owners.sender, names): owners.player}, {}
    mine = {sender_player(find_sender(name, names)): ME for name in owners.me}
    aliases = load_aliases() | mine if names else {}
    players = {}
    for name in names:
        try:
            player = sender_player(name)
        except InputError:
            continue
        players[name] = aliases.get(player, player)
    return players, mine


def _with_player(found: Found, players: dict[str, Player]) -> Found:
    if found.sender is None:
        return found
    if not (player := players.get(found.sender)):
        return Found(found.line, None, "Its sender's name is blank or too long.", found.title)
    entry = found.entry and replace(found.entry, player=player)
    return Found(found.line, entry, found.problem, found.title, player)
