"""The practice Wordle's answers of earlier days, by the day and by the month."""

from datetime import date, timedelta
from typing import Any

from flask import Blueprint, abort

from bot.practice.visit import Visit
from solver.modes import WORDLE_DAYS, find_mode

_MOST_DAYS = 31


def answer_on(day: date) -> str:
    return Visit(find_mode("wordle"), day).puzzle().answers[0]


def answer_service(days_asked: list[date]) -> Blueprint:
    """Each day that is requested is added to `days_asked`."""
    service = Blueprint("answers", __name__, url_prefix="/svc")

    @service.get("/wordle/v2/<day>.json")
    def one_day(day: str) -> dict[str, Any]:
        days_asked.append(_day(day))
        return _entry(_day(day)) or abort(404)

    @service.get("/games/v1/archive/wordle/<start>/<end>")
    def several_days(start: str, end: str) -> list[dict[str, Any]]:
        count = (_day(end) - _day(start)).days + 1
        if count > _MOST_DAYS:
            abort(400)
        days = [_day(start) + timedelta(days=offset) for offset in range(count)]
        days_asked.extend(days)
        return [entry for day in days if (entry := _entry(day))]

    return service


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        abort(404)


def _entry(day: date) -> dict[str, Any] | None:
    number = WORDLE_DAYS.number_on(day)
    if number < 0 or day >= date.today():
        return None
    answer = answer_on(day)
    return {"id": number, "solution": answer, "print_date": str(day), "days_since_launch": number}
