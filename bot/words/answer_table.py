"""A user's table of dates and Wordle answers."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.support.dates import parse_dates
from bot.support.files import read_text
from bot.words.word_files import blaming
from solver.errors import InputError
from solver.words import is_word, parse_word

_SAMPLE_ROWS = 50
_MOST_ROWS = 50_000
_ANSWER_HEADING = re.compile("word|answer|solution", re.I)
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class DatedAnswer:
    day: date
    word: str
    line: int


def read_answer_table(path: Path) -> list[DatedAnswer]:
    """One answer a day. Columns are found by what they hold, and titles are skipped."""
    rows = _rows(path)
    day_column = _best_column(rows, _looks_like_date)
    if day_column is None:
        raise InputError(f"{path} has no column of dates. Write rows like 2021-06-19,cigar.")
    try:
        days = parse_dates([_cell(cells, day_column) for _, cells in rows])
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    first = next(number for number, day in enumerate(days) if day)
    word_column = _word_column(path, rows[:first], rows[first:])
    answers: dict[date, DatedAnswer] = {}
    for number, ((line, cells), day) in enumerate(zip(rows, days, strict=True)):
        date_text, word = _cell(cells, day_column), _cell(cells, word_column)
        if number < first and not (date_text[:1].isdigit() and is_word(word.lower())):
            continue
        with blaming(path, line):
            if not day:
                raise InputError(f"{date_text[:40]!r} is not a date.")
            answer = DatedAnswer(day, parse_word(word), line)
            if (other := answers.setdefault(day, answer)).word != answer.word:
                raise InputError(f"Line {other.line} gives another word for {day}.")
    return list(answers.values())


def _rows(path: Path) -> list[Row]:
    lines = read_text(path).splitlines()
    if len(lines) > _MOST_ROWS:
        raise InputError(f"{path} is over the limit of {_MOST_ROWS:,} rows.")
    # A comma comes late because dates such as "June 19, 2021" hold one.
    filled = [line for line in lines if line.strip()]
    separator = next((s for s in "\t;|," if 2 * sum(s in x for x in filled) > len(filled)), " ")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}.") from None
    return [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith("#")]


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _looks_like_date(text: str) -> bool:
    try:
        return parse_dates([text]) != [None]
    except InputError:
        return True


def _best_column(rows: list[Row], fits: Callable[[str], bool]) -> int | None:
    columns = _fitting_columns(rows, fits)
    return columns[0] if columns else None


def _fitting_columns(rows: list[Row], fits: Callable[[str], bool]) -> list[int]:
    """The columns in which most cells fit, judged on the first rows."""
    hits = [c for _, cells in rows[:_SAMPLE_ROWS] for c, cell in enumerate(cells) if fits(cell)]
    most = max(map(hits.count, set(hits)), default=0)
    return [column for column in sorted(set(hits)) if 2 * hits.count(column) > most]


def _word_column(path: Path, titles: list[Row], rows: list[Row]) -> int:
    columns = _fitting_columns(rows, lambda cell: is_word(cell.lower()))
    if len(columns) > 1 and titles:
        named = [c for c in columns if _ANSWER_HEADING.search(_cell(titles[-1][1], c))]
        columns = named or columns
    if len(columns) != 1:
        amount = "several columns" if columns else "no column"
        raise InputError(f"{path} has {amount} of five-letter words. Head the right one `word`.")
    return columns[0]
