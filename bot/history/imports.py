"""Add share texts and exports to the history, and account for each one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.history.entry import Found
from bot.history.export_reader import read_export
from bot.history.export_rows import export_rows
from bot.history.shares import read_shares
from bot.history.store import Saved, save_entries
from bot.records import Player
from solver.errors import InputError


@dataclass(frozen=True)
class Skipped:
    source: str
    line: int
    reason: str
    is_conflict: bool  # it was sound, but its puzzle has another result


@dataclass(frozen=True)
class ImportReport:
    added: int
    updated: int
    unchanged: int
    skipped: list[Skipped]

    @property
    def is_failure(self) -> bool:
        """Whether there was something to import, and none of it could be read."""
        return (
            bool(self.skipped)
            and not any(s.is_conflict for s in self.skipped)
            and not (self.added or self.updated or self.unchanged)
        )


def import_texts(
    texts: Mapping[str, str],
    *,
    player: Player = "me",
    sender: str | None = None,
    dry_run: bool = False,
) -> ImportReport:
    """`texts` are by the name of their source. `player` and `sender` apply to share texts."""
    finds = [
        (source, found)
        for source, text in texts.items()
        for found in _read(source, text, player, sender)
    ]
    entries = [found.entry for _, found in finds if found.entry]
    fates = save_entries(entries, dry_run=dry_run) if entries else []
    fate_of_next = iter(fates)
    skipped = []
    for source, found in finds:
        problem = found.problem
        if found.entry and next(fate_of_next) is Saved.CONFLICT:
            problem = f"{found.entry.title} already has another result, which stays."
        if problem:
            skipped.append(Skipped(source, found.line, problem, bool(found.entry)))
    counts = Counter(fates)
    return ImportReport(counts[Saved.NEW], counts[Saved.FULLER], counts[Saved.KNOWN], skipped)


def _read(source: str, text: str, player: Player, sender: str | None) -> list[Found]:
    try:
        if (rows := export_rows(text)) is not None:
            return list(read_export(rows))
        finds = list(read_shares(text, date.today(), player, sender))
        if not finds:
            raise InputError("Found no share text of Wordle, Quordle or Squardle, and no export.")
        return finds
    except InputError as error:
        raise InputError(f"{source}: {error} Nothing was imported.") from None
