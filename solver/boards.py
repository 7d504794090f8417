"""Wordle, Quordle and their kin as one game of N boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from solver.modes import Mode
from solver.scoring import ABSENT, EXACT, SOLVED, WORD_LENGTH, colours_of, digits_of, score

Outcome = Literal["won", "lost"]
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


@dataclass(frozen=True)
class BoardsPosition:
    """What the page shows. A board's replies stop when it is solved; an unopened board has none."""

    mode: Mode
    guesses: tuple[str, ...]
    replies: tuple[tuple[int, ...], ...]

    @classmethod
    def start(cls, mode: Mode) -> Self:
        return cls(mode, (), ((),) * mode.words)

    @classmethod
    def scored(cls, mode: Mode, guesses: Sequence[str], answers: Sequence[str]) -> Self:
        """The position that these guesses reach against these answers."""
        boards = []
        unopened = False
        for answer in answers:
            solved = answer in guesses and not unopened
            shown = () if unopened else guesses[: guesses.index(answer) + 1] if solved else guesses
            boards.append(tuple(score(guess, answer) for guess in shown))
            unopened = mode.sequence and not solved
        return cls(mode, tuple(guesses), tuple(boards))

    def play(self, guess: str, answers: Sequence[str]) -> Self:
        return self.scored(self.mode, (*self.guesses, guess), answers)

    def after(self, turns: int) -> Self:
        """The position as it stood after the first `turns` guesses."""
        boards: list[tuple[int, ...]] = []
        for replies in self.replies:
            unopened = self.mode.sequence and bool(boards) and SOLVED not in boards[-1]
            boards.append(() if unopened else replies[:turns])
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


def hard_mode_faults(guess: Any, previous: Any, colours: Sequence[int]) -> Any:
    """Greens must stay, and each letter must appear as often as it was green or yellow.

    The result has a bit for each green that moved, then one for each letter that is short.
    Like `score` it has no branches, so it also runs on arrays of letters and under Numba.
    """
    faults = 0
    for slot in range(WORD_LENGTH):
        letter = previous[slot]
        short = 0
        for other in range(WORD_LENGTH):
            short += (previous[other] == letter) & (colours[other] != ABSENT)
            short -= guess[other] == letter
        moved = (colours[slot] == EXACT) & (guess[slot] != letter)
        faults += moved * (1 << slot) + (short > 0) * (1 << (WORD_LENGTH + slot))
    return faults


def hard_mode_objection(guess: str, previous: str, reply: int) -> str | None:
    faults = hard_mode_faults(guess, previous, colours_of(reply))
    letters = previous.upper()
    objections = [f"{nth} letter must be {c}" for nth, c in zip(_ORDINALS, letters, strict=True)]
    objections += [f"Guess must contain {letter}" for letter in letters]
    return next((text for bit, text in enumerate(objections) if faults >> bit & 1), None)
