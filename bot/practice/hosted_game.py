"""One practice puzzle: its answers, its position, and what a page may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from solver.draws import checked_answers, draw_answers, draw_prefilled
from solver.errors import InputError
from solver.modes import Mode
from solver.position import Position, start
from solver.scoring import WORD_LENGTH, digits_of
from solver.squardle.rules import SquardlePosition
from solver.words import WordLists

_NO_COLOUR = "?"


def ordinary(mode: Mode) -> Mode:
    """Hard mode is a switch on the daily puzzle, not a puzzle of its own."""
    return replace(mode, name="daily", hard=False) if mode.hard else mode


@dataclass
class HostedGame:
    answers: tuple[str, ...]
    position: Position

    @classmethod
    def create(
        cls, mode: Mode, lists: WordLists, seed: object, answers: Sequence[str] | None = None
    ) -> Self:
        """The same mode and seed give the same puzzle. No seed gives a new one."""
        random = Random(None if seed is None else f"{ordinary(mode)} {seed}")
        chosen = (
            checked_answers(mode, answers, lists) if answers else draw_answers(mode, lists, random)
        )
        if repeated := next((word for word in chosen if chosen.count(word) > 1), None):
            raise InputError(f"{repeated.upper()} is given twice. The answers must all differ.")
        puzzle = cls(chosen, start(mode))
        for word in draw_prefilled(mode, lists, chosen, random):
            puzzle.play(word)
        return puzzle

    def play(self, word: str) -> None:
        self.position = self.position.play(word, self.answers)

    def view(self, coloured: bool = True) -> dict[str, Any]:
        """The position as JSON. The answers are in it only once the game is over."""
        position = self.position
        view: dict[str, Any] = {
            "mode": position.mode.name,
            "guesses": position.guesses,
            "left": position.guesses_left,
            "outcome": position.outcome,
            "answers": self.answers if position.outcome else [],
        }
        if isinstance(position, SquardlePosition):
            hints = [
                {
                    "x": x,
                    "y": y,
                    "turn": number,
                    "letter": letter,
                    "hint": hint if coloured else _NO_COLOUR,
                }
                for number, turn in enumerate(position.turns)
                for (x, y), (letter, hint) in turn.hints().items()
            ]
            return view | {"cursor": position.cursor, "hints": hints}
        boards = [
            [digits_of(reply) if coloured else _NO_COLOUR * WORD_LENGTH for reply in replies]
            for replies in position.replies
        ]
        return view | {"boards": boards, "sequence": position.mode.sequence}
