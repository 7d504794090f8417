"""One game in the history. It may be a whole board, or only what a share text tells."""

import hashlib
from dataclasses import dataclass, fields, replace
from datetime import date
from typing import Self

from bot.records import GameRecord, Player
from solver.boards import Outcome
from solver.errors import InputError
from solver.modes import Mode
from solver.notation import parse_position, turns_of
from solver.position import Position
from solver.squardle.rules import SquardlePosition

TURN_SEPARATOR = " / "


@dataclass(frozen=True, slots=True)
class Entry:
    """The text fields are stored and exported as they are; docs/history.md defines them."""

    mode: Mode
    player: Player
    puzzle: int | None
    day: date | None
    outcome: Outcome
    guess_count: int
    turns: str | None = None
    answers: str | None = None
    squares: str | None = None
    strategy: str | None = None
    seconds: float | None = None
    thinking_seconds: float | None = None
    archive: bool = False  # played after its day, from the site's archive

    @classmethod
    def of(cls, record: GameRecord) -> Self:
        position = record.position
        if not position.outcome:
            raise InputError("Only a finished game can be stored.")
        return cls(
            position.mode,
            record.player,
            *place_in_calendar(position.mode, record.puzzle, record.day),
            position.outcome,
            len(position.guesses),
            turns=spell_turns(position),
            answers=" ".join(record.answers) or None,
            strategy=record.strategy,
            seconds=_rounded(record.seconds),
            thinking_seconds=_rounded(record.thinking_seconds),
            archive=record.archive,
        )

    def as_record(self) -> GameRecord | None:
        """None if the words played are not known."""
        if not self.turns:
            return None
        return GameRecord(
            read_turns(self.mode, self.turns),
            self.puzzle,
            self.day,
            tuple((self.answers or "").split()),
            self.player,
            self.strategy,
            self.seconds,
            self.thinking_seconds,
            archive=self.archive,
        )

    @property
    def title(self) -> str:
        return title_of(self.mode, self.puzzle)

    @property
    def identity(self) -> str:
        """What tells this puzzle from its mode's others: its number, or else its content."""
        if self.puzzle is not None:
            return str(self.puzzle)
        content = self.answers or self.turns or f"{self.outcome} {self.guess_count} {self.squares}"
        return hashlib.sha256(content.encode()).hexdigest()[:20]

    def agrees_with(self, other: Self) -> bool:
        """Whether both can be records of the same game."""
        details = (self.turns, other.turns), (self.squares, other.squares)
        return (self.outcome, self.guess_count) == (other.outcome, other.guess_count) and all(
            not mine or not theirs or mine.startswith(theirs) or theirs.startswith(mine)
            for mine, theirs in details
        )

    def merged_with(self, newer: Self) -> Self:
        """The fuller of two records of a puzzle, with its gaps filled from the other."""
        poorer, fuller = sorted((newer, self), key=_detail)
        if not fuller.agrees_with(poorer):
            return fuller
        gaps = [field.name for field in fields(self) if getattr(fuller, field.name) is None]
        # Squares follow from the turns, so a share text adds nothing to a whole board.
        filled = {gap: getattr(poorer, gap) for gap in gaps if gap != "squares"}
        # Not every record of a game shows that it was in hard mode, or from the archive.
        mode = poorer.mode if poorer.mode.hard else fuller.mode
        return replace(fuller, mode=mode, archive=self.archive or newer.archive, **filled)


def title_of(mode: Mode, puzzle: int | None) -> str:
    name = str(mode).title()
    return name if puzzle is None else f"{name} {mode.label_of(puzzle, ',')}"


def _detail(entry: Entry) -> tuple[bool, bool]:
    return bool(entry.turns), bool(entry.turns or entry.squares)


def _rounded(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds, 3)


def place_in_calendar(
    mode: Mode, puzzle: int | None, day: date | None
) -> tuple[int | None, date | None]:
    """A puzzle's number and first day, from either. The number wins, as it knows no time zone."""
    calendar = mode.calendar
    if not calendar:
        return None, day
    if puzzle is None:
        if day is None:
            raise InputError(f"A game of {str(mode).title()} needs its puzzle number or its date.")
        puzzle = calendar.number_on(day)
    if puzzle < 0:
        raise InputError(f"{str(mode).title()} has no puzzle before {calendar.day_zero}.")
    if puzzle > calendar.number_on(date.max):
        raise InputError(f"{str(mode).title()} has no puzzle {puzzle:,}.")
    return puzzle, calendar.day_of(puzzle)


def check_released(day: date | None, today: date) -> None:
    # Somewhere it is already tomorrow.
    if day and (day - today).days > 1:
        raise InputError(f"The puzzle of {day} is not out yet.")


def spell_turns(position: Position) -> str:
    """Squardle's turns carry their cursor, so that a reader needs no rules to draw them."""
    turns = turns_of(position)
    if isinstance(position, SquardlePosition):
        pairs = zip(turns, position.turns, strict=True)
        turns = [text.replace(" ", f" {turn.cursor} ", 1) for text, turn in pairs]
    return TURN_SEPARATOR.join(turns)


def read_turns(mode: Mode, turns: str) -> Position:
    return parse_position(mode, turns.split(TURN_SEPARATOR.strip()))
