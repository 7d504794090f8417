"""Check each row of an export, and make it a game."""

import re
from collections.abc import Iterator
from datetime import date
from typing import TypeVar, get_args

from bot.history.entry import Entry, Found, place_in_calendar, read_turns, spell_turns
from bot.history.export_rows import Numbered, Row
from bot.history.exports import FORMAT_VERSION
from bot.records import Player
from bot.support.dates import parse_dates
from solver.boards import Outcome
from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.squardle.rules import most_guesses
from solver.words import parse_word

T = TypeVar("T", bound=str)

_LONGEST_STRATEGY = 2_000
_GROUPED = r"\d{1,3}(?:[,.'\u2019\s]\d{3}){1,3}"
_WHOLE = re.compile(rf"({_GROUPED}|\d{{1,12}})(?:[.,]0+)?")
_DECIMAL = re.compile(rf"(\d{{1,12}}|{_GROUPED})(?:[.,](\d+))?")
_SQUARES = {
    "wordle": re.compile(r"[byg]{5}( [byg]{5}){0,5}"),
    "quordle": re.compile(r"(\d\d?|x)( (\d\d?|x)){3}( [byg]{5}){0,48}"),
    "squardle": re.compile(r"[bwyrogx]{5}( [bwyrogx]{5}){4}"),
}


def read_export(rows: list[Numbered]) -> Iterator[Found]:
    days = _days_in([row for _, row in rows if isinstance(row, dict)])
    for line, row in rows:
        try:
            if isinstance(row, str):
                raise InputError(row)
            yield Found(line, _entry(row, days))
        except InputError as error:
            yield Found(line, problem=str(error))


def _days_in(rows: list[Row]) -> dict[str, date | None]:
    """A puzzle's number gives its date, so the dates matter only if some row has no number."""
    if not any(row.get("date") and not row.get("puzzle") for row in rows):
        return {}
    texts = list(dict.fromkeys(row.get("date", "") for row in rows))
    return dict(zip(texts, parse_dates(texts), strict=True))


def _entry(row: Row, days: dict[str, date | None]) -> Entry:
    if (version := _whole(row, "version") or FORMAT_VERSION) > FORMAT_VERSION:
        raise InputError(f"It is from a newer playdle (version {version}). Upgrade to import it.")
    mode = find_mode(row.get("game", "")[:40], row.get("mode", "")[:40])
    puzzle, day = _whole(row, "puzzle"), days.get(row.get("date", ""))
    if puzzle is None and row.get("date") and not day:
        raise InputError(f"{row['date'][:40]!r} is not a date. Write dates as YYYY-MM-DD.")
    if len(row.get("strategy", "")) > _LONGEST_STRATEGY:
        raise InputError(f"Its strategy is over the limit of {_LONGEST_STRATEGY:,} characters.")
    player: Player = _one_of(get_args(Player), row, "player")
    outcome, guess_count, turns = _result(mode, row)
    return Entry(
        mode,
        player,
        *place_in_calendar(mode, puzzle, day),
        outcome,
        guess_count,
        turns,
        answers=_answers(mode, row),
        squares=None if turns else _squares(mode, row),
        strategy=row.get("strategy") or None,
        seconds=_decimal(row, "seconds"),
        thinking_seconds=_decimal(row, "thinking_seconds"),
    )


def _result(mode: Mode, row: Row) -> tuple[Outcome, int, str | None]:
    outcome: Outcome = _one_of(get_args(Outcome), row, "outcome")
    count = _whole(row, "guess_count")
    if not row.get("turns"):
        most = most_guesses(mode) if mode.kind == "grid" else mode.budget
        if not count or count > most:
            raise InputError(f"Its guess_count must be from 1 to {most}.")
        return outcome, count, None
    position = read_turns(mode, row["turns"])
    played = len(position.guesses)
    if position.outcome != outcome or count not in (None, played):
        raise InputError(
            f"It says {outcome} after {count or played} guesses, but its turns are "
            f"{position.outcome or 'unfinished'} after {played}."
        )
    return outcome, played, spell_turns(position)


def _answers(mode: Mode, row: Row) -> str | None:
    answers = [parse_word(word) for word in row.get("answers", "").split()]
    if answers and len(answers) != mode.words:
        raise InputError(f"It has {len(answers)} answers, not {mode.words}.")
    return " ".join(answers) or None


def _squares(mode: Mode, row: Row) -> str | None:
    squares = " ".join(row.get("squares", "").lower().split())
    if squares and not _SQUARES[mode.game].fullmatch(squares):
        raise InputError(f"{squares[:40]!r} is not the squares of a {mode.game.title()} share.")
    return squares or None


def _one_of(choices: tuple[T, ...], row: Row, name: str) -> T:
    text = row.get(name, "")
    for choice in choices:
        if text.lower() == choice:
            return choice
    raise InputError(f"Its {name} must be {' or '.join(choices)}, not {text[:40]!r}.")


def _whole(row: Row, name: str) -> int | None:
    number = _number(_WHOLE, row, name)
    return int(_digits(number[1])) if number else None


def _decimal(row: Row, name: str) -> float | None:
    """Seconds are under a thousand, so a lone comma or point is the decimal one."""
    number = _number(_DECIMAL, row, name)
    return float(f"{_digits(number[1])}.{number[2] or 0}") if number else None


def _number(pattern: re.Pattern[str], row: Row, name: str) -> re.Match[str] | None:
    text = row.get(name, "")
    number = pattern.fullmatch(text)
    if text and not number:
        raise InputError(f"Its {name}, {text[:40]!r}, is not a plain number.")
    return number


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
