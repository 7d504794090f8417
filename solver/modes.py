"""Every playable mode as data. What differs between games is a field here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Literal

from solver.errors import InputError

DEFAULT_GAMES = ("wordle", "quordle", "squardle")  # what a plain `play` means
MOST_BOARDS = 32
UNNAMED_GAME = "page"


@dataclass(frozen=True)
class Calendar:
    """How a site numbers a mode's puzzles, by local date."""

    day_zero: date
    period_days: int = 1
    numbered: bool = True  # False where the numbers only tell days apart, and are not shown

    def number_on(self, day: date) -> int:
        return (day - self.day_zero).days // self.period_days

    def day_of(self, number: int) -> date:
        return self.day_zero + timedelta(days=number * self.period_days)


@dataclass(frozen=True)
class Mode:
    game: str
    name: str
    words: int  # answers in one puzzle
    budget: int  # guesses at the start, before any bonus
    calendar: Calendar | None = None  # None where puzzles come on demand
    bank: str = "classic"  # which of the site's answer lists it draws from
    hard: bool = False  # guesses must use the hints so far
    sequence: bool = False  # only the first unsolved board shows
    prefilled: int = 0  # opening guesses that the site plays for you
    kind: Literal["boards", "grid"] = "boards"  # Wordle boards, or Squardle's crossing words
    heading: str = ""  # how its share text starts
    dated_answers: bool = False  # the site publishes earlier answers, and keeps an archive
    hand_picked: bool = False  # an editor picks the answers, so they stray from the bank
    numbered_boards: bool = False  # a board can be asked for by its id
    shared_visitor: bool = False  # the game's modes must be played in one browser state

    def __str__(self) -> str:
        return self.game if self.name == "daily" else f"{self.game} {self.name}"

    def puzzle_on(self, day: date) -> int | None:
        return self.calendar.number_on(day) if self.calendar else None

    def day_of(self, puzzle: int | None) -> date | None:
        return self.calendar.day_of(puzzle) if self.calendar and puzzle is not None else None

    def label_of(self, puzzle: int, style: str = "") -> str:
        """The puzzle's number in the format `style`, or its date if the site's is not known."""
        unnumbered = self.calendar and not self.calendar.numbered
        return str(self.day_of(puzzle)) if unnumbered else format(puzzle, style)


WORDLE_DAYS = Calendar(date(2021, 6, 19))
UNNUMBERED_DAYS = Calendar(date(1970, 1, 1), numbered=False)
_QUORDLE_DAYS = Calendar(date(2022, 1, 24))
_QUORDLE_2024_DAYS = Calendar(date(2024, 7, 29))
_RESCUE_DAYS = Calendar(date(2025, 11, 10))
_QUORDLE_WEEKS = Calendar(date(2023, 6, 19), period_days=7)
_SQUARDLE_WEEKS = Calendar(date(2022, 4, 24), period_days=7)

_wordle = partial(Mode, "wordle", heading="Wordle", dated_answers=True, hand_picked=True)
# Quordle may open its Weekly only to a visitor who has won the daily.
_quordle = partial(Mode, "quordle", shared_visitor=True)
_squardle = partial(Mode, "squardle", kind="grid")

MODES = (
    _wordle("daily", 1, 6, WORDLE_DAYS),
    _wordle("hard", 1, 6, WORDLE_DAYS, hard=True),
    _quordle("daily", 4, 9, _QUORDLE_DAYS, heading="🙂 Daily Quordle"),
    _quordle("chill", 4, 12, _QUORDLE_2024_DAYS, "chill", heading="😎 Daily Chill"),
    _quordle("extreme", 4, 8, _QUORDLE_2024_DAYS, "extreme", heading="🥵 Daily Extreme"),
    _quordle("sequence", 4, 10, _QUORDLE_DAYS, sequence=True, heading="Daily Sequence Quordle"),
    _quordle("rescue", 4, 9, _RESCUE_DAYS, prefilled=2, heading="Daily Rescue"),
    _quordle("weekly", 4, 9, _QUORDLE_WEEKS, hand_picked=True, heading="Weekly Quordle Challenge"),
    _quordle("freeplay", 4, 9, heading="Practice Quordle"),
    _squardle("daily", 6, 10, Calendar(date(2022, 2, 3)), heading="Daily Squardle"),
    _squardle("freeplay", 6, 10, numbered_boards=True, heading="Squardle"),
    _squardle("weekly", 10, 8, _SQUARDLE_WEEKS, "weekly", heading="Weekly Squardle"),
)

_sources: list[Callable[[], Sequence[Mode]]] = []


def add_mode_source(source: Callable[[], Sequence[Mode]]) -> None:
    """Add the games that `source` returns. It is not called to find one of `MODES`."""
    _sources.append(source)


def all_modes() -> tuple[Mode, ...]:
    return (*MODES, *(mode for source in _sources for mode in source()))


def game_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys(mode.game for mode in all_modes()))


def find_mode(game: str, name: str = "daily") -> Mode:
    known = MODES if game.lower() in DEFAULT_GAMES else all_modes()
    modes = {mode.name: mode for mode in known if mode.game == game.lower()}
    if not modes:
        raise InputError(f"Unknown game {game!r}. The games are {', '.join(game_names())}.")
    if name.lower() not in modes:
        raise InputError(f"{game.title()} has no mode {name!r}. Its modes are {', '.join(modes)}.")
    return modes[name.lower()]


def unnamed_mode(boards: int = 1, budget: int = 6) -> Mode:
    """A game of Wordle boards that is known only by what its page shows."""
    return Mode(UNNAMED_GAME, "daily", boards, budget, hand_picked=boards == 1, heading="Page")
