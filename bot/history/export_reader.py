"""Check each row of an export, and make it a game."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import get_args

from bot.history.cells import decimal, flag, one_of, whole
from bot.history.entry import TURN_SEPARATOR, Entry, place_in_calendar, read_turns, spell_turns
from bot.history.exports import FORMAT_VERSION
from bot.history.found import Found
from bot.history.names import parse_player
from bot.history.possible import check_answers, check_possible
from bot.history.rows import stored_mode
from bot.history.tables import Numbered, Row
from bot.support.dates import parse_dates
from solver.boards import Outcome
from solver.errors import InputError
from solver.modes import DEFAULT_GAMES, MOST_BOARDS, Mode, find_mode
from solver.notation.boards import is_reply
from solver.position import Position, start
from solver.words import is_word, parse_word

_LONGEST_STRATEGY = 2_000
_MOST_GUESSES = 999
_LONGEST_PERIOD = 366
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,29}")
_WORD_GAP = re.compile(rf"[\s,{TURN_SEPARATOR.strip()}]+")


def read_export(rows: list[Numbered]) -> Iterator[Found]:
    reader = _RowReader([row for _, row in rows if isinstance(row, dict)])
    for line, row in rows:
        try:
            if isinstance(row, str):
                raise InputError(row)
            yield Found(line, reader.entry(row))
        except InputError as error:
            yield Found(line, problem=str(error))


class _RowReader:
    def __init__(self, rows: list[Row]) -> None:
        self._days = _days_in(rows)
        self._today = date.today()
        self._find_mode = cache(find_mode)  # It may read the settings.

    def entry(self, row: Row) -> Entry:
        if (version := whole(row, "version") or FORMAT_VERSION) > FORMAT_VERSION:
            raise InputError(
                f"It is from a newer playdle (version {version}). Upgrade to import it."
            )
        mode, puzzle = self._mode(row), whole(row, "puzzle")
        day = self._day(row, "date") if puzzle is None else None
        if len(row.get("strategy", "")) > _LONGEST_STRATEGY:
            raise InputError(f"Its strategy is over the limit of {_LONGEST_STRATEGY:,} characters.")
        answers = _answers(mode, row)
        outcome, guess_count, turns = _result(mode, row, answers)
        entry = Entry(
            mode,
            parse_player(row.get("player", "")),
            *place_in_calendar(mode, puzzle, day),
            outcome,
            guess_count,
            turns,
            answers=" ".join(answers) or None,
            squares=None if turns else " ".join(row.get("squares", "").lower().split()) or None,
            strategy=row.get("strategy") or None,
            seconds=decimal(row, "seconds"),
            thinking_seconds=decimal(row, "thinking_seconds"),
            archive=flag(row, "archive"),
        )
        check_possible(entry, self._today)
        return entry

    def _mode(self, row: Row) -> Mode:
        """A row that gives its game's shape needs no entry in the settings."""
        game, name = (row.get(field, "")[:40].lower() for field in ("game", "mode"))
        if game in DEFAULT_GAMES or not row.get("boards"):
            return self._find_mode(game, name)
        if not (_NAME.fullmatch(game) and _NAME.fullmatch(name)):
            raise InputError("Its game and mode must be names of letters, digits, - and _.")
        day_zero = self._day(row, "day_zero")
        return stored_mode(
            game,
            name,
            "boards",
            _up_to(MOST_BOARDS, row, "boards"),
            _up_to(_MOST_GUESSES, row, "budget"),
            day_zero and day_zero.isoformat(),
            day_zero and _up_to(_LONGEST_PERIOD, row, "period_days"),
            flag(row, "sequence"),
        )

    def _day(self, row: Row, name: str) -> date | None:
        text = row.get(name, "")
        if text and not self._days.get(text):
            raise InputError(f"{text[:40]!r} is not a date. Write dates as YYYY-MM-DD.")
        return self._days.get(text)


def _days_in(rows: list[Row]) -> dict[str, date | None]:
    """A puzzle's number gives its date, so dates are read only if some row depends on one."""
    if not any(
        (row.get("date") and not row.get("puzzle"))
        or (row.get("day_zero") and row.get("game", "").lower() not in DEFAULT_GAMES)
        for row in rows
    ):
        return {}
    texts = list(dict.fromkeys(row.get(name, "") for row in rows for name in ("date", "day_zero")))
    return dict(zip(texts, parse_dates(texts), strict=True))


def _up_to(most: int, row: Row, name: str) -> int:
    number = whole(row, name)
    if not number or number > most:
        raise InputError(f"Its {name} must be from 1 to {most}.")
    return number


def _answers(mode: Mode, row: Row) -> list[str]:
    answers = [parse_word(word) for word in row.get("answers", "").split()]
    if answers and len(answers) != mode.words:
        raise InputError(f"It has {len(answers)} answers, not {mode.words}.")
    return answers


def _result(mode: Mode, row: Row, answers: list[str]) -> tuple[Outcome, int, str | None]:
    outcome: Outcome = one_of(get_args(Outcome), row, "outcome")
    count = whole(row, "guess_count")
    if not row.get("turns"):
        if count is None:
            raise InputError("It has no guess_count, and no turns.")
        return outcome, count, None
    position = _position(mode, row["turns"], answers)
    played = len(position.guesses)
    if position.outcome != outcome or count not in (None, played):
        raise InputError(
            f"It says {outcome} after {count or played} guesses, but its turns are "
            f"{position.outcome or 'unfinished'} after {played}."
        )
    return outcome, played, spell_turns(position)


def _position(mode: Mode, turns: str, answers: list[str]) -> Position:
    """Words with no colours get them from the answers."""
    words = _WORD_GAP.split(turns.lower())
    if not (answers and all(is_word(word) and not is_reply(word) for word in words)):
        position = read_turns(mode, turns)
        if answers:
            check_answers(position, answers)
        return position
    position = start(mode)
    for word in words:
        if position.outcome:
            raise InputError(f"Its game is over before {word.upper()}.")
        position = position.play(word, answers)
    return position
