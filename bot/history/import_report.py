"""What an import did, for each player, and what it skipped."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.history.found import Found
from bot.history.names import shown_name
from bot.history.players import player_order
from bot.history.sources import Source
from bot.history.writing import Saved
from bot.records import Player

_COUNTED_AS = {Saved.NEW: "added", Saved.FULLER: "updated", Saved.KNOWN: "unchanged"}
_WORDING = {
    "added": "added",
    "updated": "updated",
    "unchanged": "already there",
    "skipped": "skipped",
}
_MOST_LISTED = 10
_CONFLICT = "already has another result, which stays."
_DETAILS = re.compile(r"'[^' ][^']*'(?!\w)|[\d,X]+")


@dataclass(frozen=True, slots=True)
class Skipped:
    source: str
    unit: str  # what `line` counts
    line: int
    reason: str
    cause: str  # the reason, without the game that it is about
    player: Player | None

    @property
    def is_conflict(self) -> bool:
        return self.cause == _CONFLICT

    def __str__(self) -> str:
        return f"{self.source}, {self.unit} {self.line}: {self.reason}"


@dataclass
class ImportReport:
    me: list[str] = field(default_factory=list)  # the senders that it made the user
    players: dict[Player, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    skipped: list[Skipped] = field(default_factory=list)

    def count(self, source: Source, found: Found, fate: Saved | None) -> None:
        player = found.entry.player if found.entry else found.sender
        counted_as = _COUNTED_AS.get(fate) if fate else None
        if player:
            self.players[player][counted_as or "skipped"] += 1
        if counted_as:
            return
        if found.entry:
            reason, cause = f"{found.entry.title} {_CONFLICT}", _CONFLICT
        else:
            cause = found.problem or ""
            reason = f"{found.title!r}: {cause}" if found.title else cause
        self.skipped.append(Skipped(source.name, source.unit, found.line, reason, cause, player))

    @property
    def totals(self) -> dict[str, int]:
        counts = self.players.values()
        stored = {name: sum(each[name] for each in counts) for name in _COUNTED_AS.values()}
        return {**stored, "skipped": len(self.skipped)}

    @property
    def is_failure(self) -> bool:
        """Whether there was something to import, and none of it could be read."""
        unread = sum(not skipped.is_conflict for skipped in self.skipped)
        return 0 < unread == sum(self.totals.values())

    def as_json(self) -> dict[str, Any]:
        fields = ("source", "line", "reason", "is_conflict", "player")
        return {
            **self.totals,
            "skipped": [{name: getattr(each, name) for name in fields} for each in self.skipped],
            "players": {
                player: {name: self.players[player][name] for name in _WORDING}
                for player in sorted(self.players, key=player_order)
            },
        }

    def lines(self) -> Iterator[str]:
        """The last one has the totals."""
        yield from self._skipped_lines()
        for player in sorted(self.players, key=player_order):
            counts = {name: n for name in _WORDING if (n := self.players[player][name])}
            yield f"{shown_name(player)}: {_spelled(counts)}"
        yield f"{_spelled(self.totals)}."

    def _skipped_lines(self) -> Iterator[str]:
        if len(self.skipped) <= _MOST_LISTED:
            yield from (f"Skipped {skipped}" for skipped in self.skipped)
            return
        kinds = defaultdict(list)
        for skipped in self.skipped:
            kinds[_DETAILS.sub("", skipped.cause)].append(skipped)
        for kind in sorted(kinds.values(), key=len, reverse=True)[:_MOST_LISTED]:
            yield f"Skipped {f'{len(kind):,} like ' if kind[1:] else ''}{kind[0]}"
        yield "--json lists each one that was skipped."


def _spelled(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {_WORDING[name]}" for name, count in counts.items())
