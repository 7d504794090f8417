"""Squardle's rules: hints, cursor, budget and outcome.

A square is (x, y). A hint is written `g`, `b`, `w`, `yH`, `rV` or `oVH`, where a count that could
not be read is `?` and means at least one. Answers are the rows, then the columns.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solver.boards import Outcome
from solver.errors import InputError
from solver.modes import Mode

SIDE = 5
UNREAD = "?"
Square = tuple[int, int]
Grid = dict[Square, str]


def has_holes(mode: Mode) -> bool:
    """True of the daily board, and not of Weekly's."""
    return mode.words == 6


def cursors_of(mode: Mode) -> tuple[int, ...]:
    return (0, 2, 4) if has_holes(mode) else tuple(range(SIDE))


def most_guesses(mode: Mode) -> int:
    """The budget with every bonus. The words that the winning guess must solve earn none."""
    return mode.budget + (5 if has_holes(mode) else 8)


def row_squares(cursor: int) -> list[Square]:
    return [(x, cursor) for x in range(SIDE)]


def column_squares(cursor: int) -> list[Square]:
    return [(cursor, y) for y in range(SIDE)]


def lines_of(mode: Mode) -> list[list[Square]]:
    """The squares of each answer, in the order of the answers."""
    cursors = cursors_of(mode)
    return [row_squares(k) for k in cursors] + [column_squares(k) for k in cursors]


def grid_of(mode: Mode, answers: Sequence[str]) -> Grid:
    grid: Grid = {}
    for line, word in zip(lines_of(mode), answers, strict=True):
        for square, letter in zip(line, word, strict=True):
            if grid.setdefault(square, letter) != letter:
                raise InputError(f"{word.upper()} does not fit the rows that it crosses.")
    return grid


def hint_for(grid: Grid, guess: str, cursor: int, square: Square, letter: str) -> str:
    if grid[square] == letter:
        return "g"
    x, y = square
    copies = guess.count(letter)
    across = min([grid.get(s) for s in row_squares(y)].count(letter), copies if y == cursor else 1)
    down = min([grid.get(s) for s in column_squares(x)].count(letter), copies if x == cursor else 1)
    if across and down:
        return f"o{down}{across}"
    if across or down:
        return f"y{across}" if across else f"r{down}"
    return "w" if letter in grid.values() else "b"


@dataclass(frozen=True)
class Turn:
    guess: str
    cursor: int
    row: tuple[str, ...]
    column: tuple[str, ...]

    def hints(self) -> dict[Square, tuple[str, str]]:
        """The letter and hint on each of the nine squares."""
        squares = row_squares(self.cursor) + column_squares(self.cursor)
        pairs = zip(self.guess * 2, self.row + self.column, strict=True)
        return dict(zip(squares, pairs, strict=True))

    def __str__(self) -> str:
        return f"{self.guess} {','.join(self.row)} {','.join(self.column)}"


@dataclass(frozen=True)
class SquardlePosition:
    mode: Mode
    turns: tuple[Turn, ...] = ()

    def extended(self, guess: str, row: Sequence[str], column: Sequence[str]) -> Self:
        """The position after a guess at the cursor got these hints."""
        turn = Turn(guess, self.cursor, tuple(row), tuple(column))
        return type(self)(self.mode, (*self.turns, turn))

    def play(self, guess: str, answers: Sequence[str]) -> Self:
        grid = grid_of(self.mode, answers)
        row, column = (
            [hint_for(grid, guess, self.cursor, *pair) for pair in zip(line, guess, strict=True)]
            for line in (row_squares(self.cursor), column_squares(self.cursor))
        )
        return self.extended(guess, row, column)

    def after(self, turns: int) -> Self:
        return type(self)(self.mode, self.turns[:turns])

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(turn.guess for turn in self.turns)

    @cached_property
    def greens(self) -> Grid:
        """Each solved square's letter. Only its first green counts: people retype `g` later."""
        greens: Grid = {}
        for turn in self.turns:
            for square, (letter, hint) in turn.hints().items():
                if hint == "g":
                    greens.setdefault(square, letter)
        return greens

    @cached_property
    def open_squares(self) -> frozenset[Square]:
        return frozenset(s for line in lines_of(self.mode) for s in line if s not in self.greens)

    @cached_property
    def cursor(self) -> int:
        cursors = cursors_of(self.mode)
        if not self.turns:
            return cursors[0]
        if len(cursors) == SIDE and len(self.open_squares) > 1:
            # Weekly stays on a line that holds every open square.
            for places in zip(*self.open_squares, strict=True):
                if len(set(places)) == 1:
                    return int(places[0])
        last = self.turns[-1].cursor
        for cursor in sorted(cursors, key=lambda k: (k <= last, k)):
            if any(cursor in square for square in self.open_squares):
                return cursor
        return last

    @property
    def guesses_left(self) -> int:
        solved = sum(self.open_squares.isdisjoint(line) for line in lines_of(self.mode))
        return min(self.mode.budget + solved, most_guesses(self.mode)) - len(self.turns)

    @property
    def outcome(self) -> Outcome | None:
        if not self.open_squares:
            return "won"
        return "lost" if self.guesses_left <= 0 else None

    def boards_as_turns(self) -> list[list[str]]:
        return [[str(turn) for turn in self.turns]]

    def objection(self, guess: str) -> str | None:
        """Squardle takes any accepted word at any time."""
        return None
