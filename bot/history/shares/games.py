"""Which module writes and reads each game's share text."""

from collections.abc import Sequence
from typing import Any, Protocol

from bot.history.shares import boards, quordle, squardle, wordle
from bot.history.shares.form import Form
from bot.records import GameRecord
from solver.modes import Mode, all_modes

PRACTICE_MARK = "playdle practice"


class Format(Protocol):
    def write(self, position: Any, puzzle: int | None) -> list[str]: ...

    def forms(self, modes: Sequence[Mode]) -> list[Form]: ...


_OWN_FORMATS: dict[str, Format] = {"wordle": wordle, "quordle": quordle, "squardle": squardle}


def share_text(record: GameRecord, practice: bool = False) -> str:
    """With `practice`, the text is marked so that no import takes it for a real result."""
    mode = record.position.mode
    lines = _format_of(mode.game).write(record.position, record.puzzle if mode.calendar else None)
    return "\n".join([PRACTICE_MARK, *lines] if practice else lines)


def all_forms() -> list[Form]:
    games: dict[str, list[Mode]] = {}
    for mode in all_modes():
        games.setdefault(mode.game, []).append(mode)
    return [form for game, modes in games.items() for form in _format_of(game).forms(modes)]


def _format_of(game: str) -> Format:
    return _OWN_FORMATS.get(game, boards)
