"""A user's table of dates and Wordle answers. Each row is either used or reported."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.support.dates import is_date, parse_dates
from bot.words.table_rows import Row, read_rows
from solver.errors import InputError
from solver.words import is_word, parse_word

log = logging.getLogger(__name__)
_SAMPLE_ROWS = 200
_DATE_HEADING = re.compile(r"^(print.?|puzzle.?)?(date|day)s?$", re.I)
_ANSWER_HEADING = re.compile("word(?!le)|answer|solution", re.I)


@dataclass(frozen=True)
class DatedAnswer:
    day: date
    word: str
    place: str


@dataclass(frozen=True)
class AnswerTable:
    answers: list[DatedAnswer]
    left_out: list[str]  # each with its place and its reason


def read_answer_table(path: Path) -> list[DatedAnswer]:
    """The usable rows. The others are logged."""
    table = read_table(path)
    for reason in table.left_out:
        log.warning("Left out of %s: %s", path, reason)
    return table.answers


def read_table(path: Path) -> AnswerTable:
    """One answer a day. Columns are found by what they hold."""
    rows = read_rows(path)
    first = next((n for n, row in enumerate(rows) if any(map(is_date, row.cells))), None)
    if first is None:
        raise InputError(f"{path} has no column of dates. Write rows like 2021-06-19,cigar.")
    heading = next(filter(_is_heading, reversed(rows[:first])), Row("", []))
    day_column = _columns(rows[first:], is_date, heading, _DATE_HEADING)[0]
    word_columns = _columns(rows[first:], lambda c: is_word(c.lower()), heading, _ANSWER_HEADING)
    if len(word_columns) != 1:
        amount = "several columns" if word_columns else "no column"
        raise InputError(f"{path} has {amount} of five-letter words. Head the right one `word`.")
    try:
        return _table([row for row in rows if row is not heading], day_column, word_columns[0])
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _table(rows: list[Row], day_column: int, word_column: int) -> AnswerTable:
    by_day: dict[date, list[DatedAnswer]] = defaultdict(list)
    left_out = []
    for row, day in zip(rows, parse_dates([row.cell(day_column) for row in rows]), strict=True):
        try:
            if not day:
                raise InputError(f"{' '.join(filter(None, row.cells))[:60]!r} has no valid date.")
            word = parse_word(row.cell(word_column))
            by_day[day].append(DatedAnswer(day, word, row.place))
        except InputError as error:
            left_out.append(f"{row.place}: {error}")
    answers = []
    for day, given in by_day.items():
        if len({answer.word for answer in given}) == 1:
            answers.append(given[0])
        else:
            words = ", ".join(f"{answer.word.upper()} ({answer.place})" for answer in given[:5])
            left_out.append(f"{day} has more than one answer: {words}.")
    return AnswerTable(answers, left_out)


def _is_heading(row: Row) -> bool:
    has_digits = any(map(str.isdecimal, "".join(row.cells)))
    names = [c for c in row.cells if _ANSWER_HEADING.search(c) or _DATE_HEADING.search(c)]
    return row.place == "keys" or (bool(names) and not has_digits)


def _columns(
    rows: list[Row], fits: Callable[[str], bool], heading: Row, name: re.Pattern[str]
) -> list[int]:
    """The columns in which most cells fit. Of several, those with the right name."""
    sample = rows[:: 1 + len(rows) // _SAMPLE_ROWS]
    hits = Counter(c for row in sample for c, cell in enumerate(row.cells) if fits(cell))
    columns = [column for column in sorted(hits) if 2 * hits[column] > max(hits.values())]
    return [column for column in columns if name.search(heading.cell(column))] or columns
