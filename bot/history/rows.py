"""A game as a row of the database or of an export."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any, Literal

from bot.history.entry import Entry
from solver.modes import MODES, UNNUMBERED_DAYS, Calendar, Mode, all_modes

SHAPE = ("kind", "boards", "budget", "day_zero", "period_days", "sequence")
COLUMNS = (
    *("game", "mode", "player", "puzzle", "date", "outcome", "guess_count", "turns", "answers"),
    *("squares", "strategy", "seconds", "thinking_seconds", "archive", *SHAPE),
)
_BUILT_IN = {(mode.game, mode.name): mode for mode in MODES}


@cache
def stored_mode(
    game: str,
    name: str,
    kind: Literal["boards", "grid"] | None = None,
    boards: int | None = None,
    budget: int | None = None,
    day_zero: str | None = None,
    period_days: int | None = None,
    sequence: int | None = None,
) -> Mode:
    """The mode that a game was played in, even if its entry has left the settings since."""
    mode = _BUILT_IN.get((game, name)) or next(
        (mode for mode in all_modes() if (mode.game, mode.name) == (game, name)),
        Mode(game, name, 1, 6, heading=game.title()),
    )
    if not (kind and boards and budget):
        return mode
    calendar = None
    if day_zero:
        start = date.fromisoformat(day_zero)
        calendar = Calendar(start, period_days or 1, numbered=start != UNNUMBERED_DAYS.day_zero)
    mode = replace(mode, kind=kind, words=boards, budget=budget, calendar=calendar)
    return replace(mode, sequence=True) if sequence else mode


def mode_order(mode: Mode) -> tuple[int, str, bool, str]:
    """The built-in modes as they are listed, then the others by name."""
    key = mode.game, mode.name
    return [*_BUILT_IN, key].index(key), mode.game, mode.name != "daily", mode.name


def entry_of(row: Sequence[Any]) -> Entry:
    game, name, player, puzzle, day, *details, archive = row[: -len(SHAPE)]
    mode = stored_mode(game, name, *row[-len(SHAPE) :])
    details.append(bool(archive))
    return Entry(mode, player, puzzle, day and date.fromisoformat(day), *details)


def row_of(entry: Entry) -> tuple[Any, ...]:
    mode, calendar = entry.mode, entry.mode.calendar
    return (
        *(mode.game, mode.name, entry.player, entry.puzzle, entry.day and entry.day.isoformat()),
        *(entry.outcome, entry.guess_count, entry.turns, entry.answers, entry.squares),
        *(entry.strategy, entry.seconds, entry.thinking_seconds, int(entry.archive)),
        *(mode.kind, mode.words, mode.budget),
        *((calendar.day_zero.isoformat(), calendar.period_days) if calendar else (None, None)),
        int(mode.sequence),
    )


@cache
def same_puzzles(game: str, name: str) -> tuple[str, ...]:
    """The modes that share this one's puzzles, the usual one first. Hard mode is the daily."""
    pair = "daily", "hard"
    return pair if name in pair and (game, "hard") in _BUILT_IN else (name,)


def is_variant(mode: Mode) -> bool:
    """Whether it is a way to play another mode's puzzles."""
    return same_puzzles(mode.game, mode.name)[0] != mode.name
