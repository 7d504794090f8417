"""One visitor's state on one practice site."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from bot.practice.faults import check_faults
from bot.practice.hosted_game import HostedGame, ordinary
from solver.errors import InputError
from solver.modes import Mode
from solver.words import shipped_lists

MARKUPS = ("2022", "2025")
_NOT_A_WORD = "Not in word list"
_WORDS_TO_REFUSE = 2
_GUESSES_BEFORE_MIDNIGHT = 2


@dataclass
class Visit:
    """`mode` is the one asked for. The page still lets the visitor open the site's other modes."""

    mode: Mode
    day: date
    seed: int | str | None = None
    board: str | None = None
    pace: float = 1.0
    refused: set[str] = field(default_factory=set)
    faults: frozenset[str] = frozenset()
    markup: str = MARKUPS[-1]

    loads: int = 0
    lures_taken: list[str] = field(default_factory=list)  # accept and buy buttons pressed
    taken: list[str] = field(default_factory=list)  # guesses that cost a turn, in any mode
    turned_down: list[tuple[str, str]] = field(default_factory=list)  # each word, and why
    puzzles: dict[tuple[Mode, int | None], HostedGame] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_faults(self.faults)
        if self.markup not in MARKUPS:
            raise InputError(f"Squardle's markup is {' or '.join(MARKUPS)}, not {self.markup!r}.")

    def begin(self, answers: Sequence[str] | None = None, played: Sequence[str] = ()) -> None:
        puzzle = self.puzzle(answers=answers)
        for word in played:
            puzzle.play(word)

    def number(self, mode: Mode) -> int | None:
        return mode.puzzle_on(self.day)

    def puzzle(self, mode: Mode | None = None, answers: Sequence[str] | None = None) -> HostedGame:
        mode = mode or self.mode
        number = self.number(mode)
        key = (ordinary(mode), number)
        if key not in self.puzzles:
            seed = self.board or (number if self.seed is None else f"seed {self.seed}")
            self.puzzles[key] = HostedGame.create(mode, seed, answers)
        return self.puzzles[key]

    def view(self, mode: Mode) -> dict[str, Any]:
        return self.puzzle(mode).view() | {"number": self.number(mode)}

    def unfinished_mode(self) -> str | None:
        positions = (puzzle.position for puzzle in self.puzzles.values())
        return next((p.mode.name for p in positions if p.guesses and not p.outcome), None)

    def guess(self, mode: Mode, word: str) -> str | None:
        """Play the word, or say why not."""
        puzzle = self.puzzle(mode)
        puzzle.position = replace(puzzle.position, mode=mode)
        if reason := self._objection(puzzle, word):
            self.turned_down.append((word, reason))
            return reason
        puzzle.play(word)
        self.taken.append(word)
        if "midnight" in self.faults and len(self.taken) == _GUESSES_BEFORE_MIDNIGHT:
            self.pass_midnight()
        return None

    def pass_midnight(self) -> None:
        """Only Quordle wipes a game that is open."""
        if self.mode.game == "quordle":
            self.day += timedelta(days=1)
            self.seed = None

    def _objection(self, puzzle: HostedGame, word: str) -> str | None:
        if puzzle.position.outcome:
            return "The game is over"
        if word not in shipped_lists().accepted or word in self.refused:
            return _NOT_A_WORD
        words_refused = len(dict(self.turned_down))
        is_picky = "refused_words" in self.faults and words_refused < _WORDS_TO_REFUSE
        if is_picky and word not in puzzle.answers:
            self.refused.add(word)
            return _NOT_A_WORD
        return puzzle.position.objection(word)
