"""One visitor's state on one practice site."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from bot.practice.faults import check_faults
from bot.practice.hosted_game import HostedGame, ordinary
from bot.practice.sites import site_of
from bot.practice.sites.base import PracticeSite
from bot.practice.sites.shares import PRACTICE_MARK, title_of
from solver.errors import InputError
from solver.modes import MOST_BOARDS, Mode, find_mode
from solver.words import shipped_lists

Puzzles = dict[tuple[Mode, int | None], HostedGame]

MARKUPS = ("2022", "2025")
_NOT_A_WORD = "Not in word list"
_WORDS_TO_REFUSE = 2
_GUESSES_BEFORE_MIDNIGHT = 2
_OLD_PUZZLE_AGE = timedelta(days=3)
# What each of these faults has the page do with the second guess, in place of taking it.
_MISHAPS = {"dropped_guess": "dropped", "reload_at_enter": "reload"}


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
    redesign: int | str | None = None
    from_front_page: bool = False  # then other tabs may be playing the same dated puzzles
    on_guess: Callable[[], None] | None = None  # called when one is taken, before the page knows

    loads: int = 0
    lures_taken: list[str] = field(default_factory=list)  # accept and buy buttons pressed
    taken: list[str] = field(default_factory=list)  # guesses that cost a turn, in any mode
    turned_down: list[tuple[str, str]] = field(default_factory=list)  # each word, and why
    dropped: list[str] = field(default_factory=list)  # good words that a fault lost at Enter
    form_text: str = ""  # all that was typed into any form
    dated_puzzles: Puzzles = field(default_factory=dict)
    undated_puzzles: Puzzles = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_faults(self.faults)
        if self.markup not in MARKUPS:
            raise InputError(f"Squardle's markup is {' or '.join(MARKUPS)}, not {self.markup!r}.")
        if not 1 <= self.mode.words <= MOST_BOARDS:
            raise InputError(f"A game has 1 to {MOST_BOARDS} boards, not {self.mode.words}.")
        if "old_puzzle" in self.faults.intersection(self.site.faults):
            self.day -= _OLD_PUZZLE_AGE

    @property
    def site(self) -> PracticeSite:
        return site_of(self.mode)

    def mode_named(self, name: str) -> Mode:
        return self.mode if name == self.mode.name else find_mode(self.mode.game, name)

    def title(self, mode: Mode) -> str:
        return title_of(mode, self.number(mode))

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
        puzzles = self.dated_puzzles if mode.calendar else self.undated_puzzles
        if key not in puzzles:
            seed = self.board or (number if self.seed is None else f"seed {self.seed}")
            puzzles[key] = HostedGame.create(mode, self.site.lists(mode), seed, answers)
        return puzzles[key]

    def view(self, mode: Mode) -> dict[str, Any]:
        puzzle, number = self.puzzle(mode), self.number(mode)
        view = puzzle.view(coloured="no_colours" not in self.faults)
        if puzzle.position.outcome:
            view["share"] = [PRACTICE_MARK, *self.site.share_lines(puzzle.position, number)]
        locked = self.site.is_locked(self, mode)
        return view | {"number": number, "title": self.title(mode), "locked": locked}

    def enter(self, mode: Mode, word: str) -> dict[str, Any]:
        """The view after Enter, with the site's `refusal` or the `mishap` that befell the word."""
        is_second = len(self.taken) == 1
        mishaps = [mishap for fault, mishap in _MISHAPS.items() if fault in self.faults]
        if is_second and (due := mishaps[len(self.dropped) :]):
            self.dropped.append(word)
            return self.view(mode) | {"refusal": None, "mishap": due[0]}
        refusal = self._guess(mode, word)
        reloads = is_second and not refusal and "reload_after_enter" in self.faults
        return self.view(mode) | {"refusal": refusal, "mishap": "reload" if reloads else None}

    def _guess(self, mode: Mode, word: str) -> str | None:
        """Play the word, or say why not."""
        puzzle = self.puzzle(mode)
        puzzle.position = replace(puzzle.position, mode=mode)
        if reason := self._objection(puzzle, word):
            self.turned_down.append((word, reason))
            return reason
        puzzle.play(word)
        self.taken.append(word)
        if self.on_guess:
            self.on_guess()
        if "midnight" in self.faults and len(self.taken) == _GUESSES_BEFORE_MIDNIGHT:
            self.pass_midnight()
        return None

    def pass_midnight(self) -> None:
        if self.site.wipes_at_midnight:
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
