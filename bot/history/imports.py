"""Add share texts and exports to the history, and account for each one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import islice

from bot.history.entry import Entry, Found
from bot.history.export_reader import read_export
from bot.history.export_rows import Numbered, export_rows
from bot.history.shares import read_shares
from bot.history.store import Saved, save_entries
from bot.records import Player
from bot.support.progress import progress
from solver.errors import InputError
from solver.modes import Mode

_ROWS_WORTH_A_BAR = 5_000
_ROWS_A_STEP = 500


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
            return _checked(rows)
        finds = list(read_shares(text, date.today(), player, sender))
        if not finds:
            raise InputError("Found no share text of Wordle, Quordle or Squardle, and no export.")
        if not sender:
            _check_one_person(finds)
        return finds
    except InputError as error:
        raise InputError(f"{source}: {error} Nothing was imported.") from None


def _checked(rows: list[Numbered]) -> list[Found]:
    if len(rows) < _ROWS_WORTH_A_BAR:
        return list(read_export(rows))
    finds = []
    with progress("Checking games", len(rows)) as advance:
        unchecked = read_export(rows)
        while batch := list(islice(unchecked, _ROWS_A_STEP)):
            finds += batch
            advance(len(batch))
    return finds


def _check_one_person(finds: list[Found]) -> None:
    """A group chat shows itself by two names with different results for one puzzle."""
    firsts: dict[tuple[Mode, str], tuple[Entry, str]] = {}
    for found in finds:
        if (entry := found.entry) and found.sender:
            first, name = firsts.setdefault((entry.mode, entry.identity), (entry, found.sender))
            if name != found.sender and not first.agrees_with(entry):
                raise InputError(
                    f"{name} and {found.sender} both shared {entry.title} (line {found.line}). "
                    "Say who you are with --sender NAME."
                )
