"""Every playable mode of the three games, as data."""

from dataclasses import dataclass
from datetime import date, timedelta

from solver.errors import InputError

GAMES = ("wordle", "quordle", "squardle")


@dataclass(frozen=True)
class Calendar:
    """How a site numbers a mode's puzzles, by local date."""

    day_zero: date
    period_days: int = 1

    def number_on(self, day: date) -> int:
        return (day - self.day_zero).days // self.period_days

    def day_of(self, number: int) -> date:
        return self.day_zero + timedelta(days=number * self.period_days)


@dataclass(frozen=True)
class Mode:
    game: str
    name: str
    words: int  # hidden words in one puzzle
    budget: int  # guesses at the start, before any bonus
    calendar: Calendar | None = None  # None where puzzles come on demand
    bank: str = "classic"  # which of the site's answer lists it draws from
    hard: bool = False  # guesses must use the hints so far
    sequence: bool = False  # only the first unsolved board shows
    prefilled: int = 0  # opening guesses that the site plays for you

    def __str__(self) -> str:
        return self.game if self.name == "daily" else f"{self.game} {self.name}"


WORDLE_DAYS = Calendar(date(2021, 6, 19))
_QUORDLE_DAYS = Calendar(date(2022, 1, 24))
_QUORDLE_2024_DAYS = Calendar(date(2024, 7, 29))

MODES = (
    Mode("wordle", "daily", 1, 6, WORDLE_DAYS),
    Mode("wordle", "hard", 1, 6, WORDLE_DAYS, hard=True),
    Mode("quordle", "daily", 4, 9, _QUORDLE_DAYS),
    Mode("quordle", "chill", 4, 12, _QUORDLE_2024_DAYS, bank="chill"),
    Mode("quordle", "extreme", 4, 8, _QUORDLE_2024_DAYS, bank="extreme"),
    Mode("quordle", "sequence", 4, 10, _QUORDLE_DAYS, sequence=True),
    Mode("quordle", "rescue", 4, 9, Calendar(date(2025, 11, 10)), prefilled=2),
    Mode("quordle", "weekly", 4, 9, Calendar(date(2023, 6, 19), period_days=7)),
    Mode("quordle", "freeplay", 4, 9),
    Mode("squardle", "daily", 6, 10, Calendar(date(2022, 2, 3))),
    Mode("squardle", "freeplay", 6, 10),
    Mode("squardle", "weekly", 10, 8, Calendar(date(2022, 4, 24), period_days=7), bank="weekly"),
)


def find_mode(game: str, name: str = "daily") -> Mode:
    modes = {mode.name: mode for mode in MODES if mode.game == game.lower()}
    if not modes:
        raise InputError(f"Unknown game {game!r}. The games are {', '.join(GAMES)}.")
    if name.lower() not in modes:
        raise InputError(f"{game.title()} has no mode {name!r}. Its modes are {', '.join(modes)}.")
    return modes[name.lower()]
