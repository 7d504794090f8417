"""Wordle and Quordle as one game of N boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from solver.feedback import ABSENT, EXACT, SOLVED, digits_of, marks_of, score
from solver.modes import Mode

Outcome = Literal["won", "lost"]
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


@dataclass(frozen=True)
class BoardsPosition:
    """What a player sees. A board's replies stop when it is solved; a hidden board has none."""

    mode: Mode
    guesses: tuple[str, ...]
    replies: tuple[tuple[int, ...], ...]

    @classmethod
    def start(cls, mode: Mode) -> Self:
        return cls(mode, (), ((),) * mode.words)

    @classmethod
    def scored(cls, mode: Mode, guesses: Sequence[str], secrets: Sequence[str]) -> Self:
        """The position that these guesses reach against these secrets."""
        boards = []
        hidden = False
        for secret in secrets:
            solved = secret in guesses and not hidden
            shown = () if hidden else guesses[: guesses.index(secret) + 1] if solved else guesses
            boards.append(tuple(score(guess, secret) for guess in shown))
            hidden = mode.sequence and not solved
        return cls(mode, tuple(guesses), tuple(boards))

    def play(self, guess: str, secrets: Sequence[str]) -> Self:
        return self.scored(self.mode, (*self.guesses, guess), secrets)

    def after(self, turns: int) -> Self:
        """The position as it stood after the first `turns` guesses."""
        boards: list[tuple[int, ...]] = []
        for replies in self.replies:
            hidden = self.mode.sequence and bool(boards) and SOLVED not in boards[-1]
            boards.append(() if hidden else replies[:turns])
        return type(self)(self.mode, self.guesses[:turns], tuple(boards))

    @property
    def unsolved(self) -> tuple[int, ...]:
        return tuple(board for board, replies in enumerate(self.replies) if SOLVED not in replies)

    @property
    def guesses_left(self) -> int:
        return self.mode.budget - len(self.guesses)

    @property
    def outcome(self) -> Outcome | None:
        if not self.unsolved:
            return "won"
        return "lost" if self.guesses_left <= 0 else None

    def rows(self, board: int) -> list[tuple[str, int]]:
        return list(zip(self.guesses, self.replies[board], strict=False))

    def boards_as_turns(self) -> list[list[str]]:
        """Each board's scored rows, written like `crane:00120`."""
        return [
            [f"{guess}:{digits_of(reply)}" for guess, reply in self.rows(board)]
            for board in range(len(self.replies))
        ]

    def objection(self, guess: str) -> str | None:
        """Why the mode forbids this guess now, if it does."""
        if not self.mode.hard or not self.guesses:
            return None
        return hard_mode_objection(guess, *self.rows(0)[-1])


def hard_mode_objection(guess: str, previous: str, reply: int) -> str | None:
    """Greens must stay, and each letter must appear as often as it was green or yellow."""
    marks = marks_of(reply)
    for slot, mark in enumerate(marks):
        if mark == EXACT and guess[slot] != previous[slot]:
            return f"{_ORDINALS[slot]} letter must be {previous[slot].upper()}"
    found = [letter for letter, mark in zip(previous, marks, strict=True) if mark != ABSENT]
    for letter in found:
        if guess.count(letter) < found.count(letter):
            return f"Guess must contain {letter.upper()}"
    return None
