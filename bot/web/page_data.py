"""What every page is told about a mode, and how a page's question is read."""

from datetime import date
from typing import Any

from solver.errors import InputError
from solver.modes import Mode

Json = dict[str, Any]


def mode_json(mode: Mode) -> Json:
    fields = ("game", "name", "kind", "words", "budget", "sequence", "prefilled")
    is_numbered = bool(mode.calendar and mode.calendar.numbered)
    calendar = {"dated": bool(mode.calendar), "numbered": is_numbered}
    return {field: getattr(mode, field) for field in fields} | calendar


def texts_in(question: object, *names: str) -> list[str]:
    values = [question.get(name) if isinstance(question, dict) else None for name in names]
    if not all(isinstance(value, str) for value in values):
        raise InputError(f"Send {', '.join(names)} as text.")
    return list(map(str, values))


def date_in(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise InputError(f"{text[:20]!r} is not a date. Write it as YYYY-MM-DD.") from None
