"""Add chats, share texts and exports to the history, and account for each result."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.history.batches import save_import
from bot.history.chats.names import find_sender
from bot.history.chats.repeats import Puzzle, overruled, puzzle_of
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
    if aliases:
        mine = {name for name, player in players.items() if player == ME}
        given = {name for name in mine if sender_player(name) in aliases}
        _check_one_person([found for _, found in read if found.sender in mine], given)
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


def _check_one_person(finds: list[Found], given: set[str]) -> None:
    """A wrong `--me`, now or in an earlier import, would mix two people's games."""
    firsts: dict[Puzzle, Found] = {}
    balance: Counter[tuple[str | None, str | None]] = Counter()
    for found in finds:
        if found.entry:
            first = firsts.setdefault(puzzle_of(found.entry), found)
            if first.entry and first.sender != found.sender:
                agrees = first.entry.agrees_with(found.entry)
                balance[first.sender, found.sender] += -1 if agrees else 1
    for one, other in balance:
        if {one, other} & given and balance[one, other] + balance[other, one] > 0:
            raise InputError(
                f"{one!r} and {other!r} would both be you, but their results differ. Nothing was "
                "imported. `playdle import --undo` takes back an import with a wrong --me. If "
                "they are one person, leave out --me and use `playdle players merge`."
            )


def _with_player(found: Found, players: dict[str, Player]) -> Found:
    if found.sender is None:
        return found
    if not (player := players.get(found.sender)):
        return Found(found.line, None, "Its sender's name is blank or too long.", found.title)
    entry = found.entry and replace(found.entry, player=player)
    return replace(found, entry=entry, sender=player)
