"""What every game's module uses to read a share text that has been through `normalise`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from bot.history.entry import Entry, place_in_calendar
from bot.records import ME
from solver.boards import Outcome
from solver.errors import InputError
from solver.modes import Mode

NUMBER = r"#?(?P<number>\d{1,3}(?:[,.'\u2019 ]\d{3}){1,2}|\d{1,9})(?!\d)"
DAY = r"(?P<day>\d{4}-\d\d-\d\d)"


@dataclass(frozen=True)
class Form:
    keyword: str  # in lower case; a text without it is not searched
    heading: re.Pattern[str]
    read: Callable[[re.Match[str], str], Entry]  # takes the heading and the squares below it


def heading_pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def shared_entry(
    mode: Mode,
    heading: re.Match[str],
    won: bool,
    count: int,
    squares: list[str],
    answers: str | None = None,
) -> Entry:
    puzzle, day = _puzzle_in(mode, heading.groupdict())
    outcome: Outcome = "won" if won else "lost"
    shown = " ".join(squares) or None
    return Entry(mode, ME, puzzle, day, outcome, count, answers=answers, squares=shown)


def _puzzle_in(mode: Mode, heading: dict[str, str | None]) -> tuple[int | None, date | None]:
    if not mode.calendar:
        return None, None
    if written := heading.get("day"):
        try:
            return place_in_calendar(mode, None, date.fromisoformat(written))
        except ValueError:
            raise InputError(f"{written} is not a date.") from None
    if not (number := heading.get("number")):
        raise InputError("It has no puzzle number.")
    if not mode.calendar.numbered:
        raise InputError(f"Its day is unknown. Give {mode.game} a first_day in the settings.")
    return place_in_calendar(mode, int("".join(filter(str.isdecimal, number))), None)
