"""Read one cell of an export's row, as playdle or a spreadsheet wrote it."""

import re
from typing import TypeVar

from bot.history.tables import Row
from solver.errors import InputError

T = TypeVar("T", bound=str)

_GROUPED = r"\d{1,3}(?:[,.'\u2019\s]\d{3}){1,3}"
_WHOLE = re.compile(rf"({_GROUPED}|\d{{1,12}})(?:[.,]0+)?")
_DECIMAL = re.compile(rf"(\d{{1,12}}|{_GROUPED})(?:[.,](\d+))?")
_FLAGS = {"": False, "false": False, "no": False, "true": True, "yes": True}


def one_of(choices: tuple[T, ...], row: Row, name: str) -> T:
    text = row.get(name, "")
    for choice in choices:
        if text.lower() == choice:
            return choice
    raise InputError(f"Its {name} must be {' or '.join(choices)}, not {text[:40]!r}.")


def flag(row: Row, name: str) -> bool:
    text = row.get(name, "").lower()
    return _FLAGS[text] if text in _FLAGS else bool(whole(row, name))


def whole(row: Row, name: str) -> int | None:
    number = _number(_WHOLE, row, name)
    return int(_digits(number[1])) if number else None


def decimal(row: Row, name: str) -> float | None:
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
