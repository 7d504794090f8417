"""Cut a table into rows of cells, whether it is separated text, JSON or JSON Lines."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bot.support.dates import SPELLED_DATE, is_date
from bot.support.files import read_text
from solver.errors import InputError

_MOST_ROWS = 50_000
_JSON_START = re.compile(r'\s*(\{|\[\s*[\[{"\]])')
# Neither #123 nor a column headed # starts a comment.
_COMMENT = re.compile(r"^ *(#(?! *[\d,;|\t])|//|```).*", re.MULTILINE)
_SPACED_CELL = re.compile(r"""[^\s"',;|]*\w[^\s"',;|]*""")
_AROUND_A_CELL = ":*_`()"  # punctuation, and Markdown's emphasis


class Row(NamedTuple):
    place: str  # such as "line 3"
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class _Pairs(list[tuple[str, Any]]):
    """A JSON object. A dict would lose a day that is given twice."""


def read_rows(path: Path) -> list[Row]:
    """The rows that hold something. JSON objects get a first row of their keys."""
    text = _COMMENT.sub("", read_text(path))
    rows = []
    for row in _json_rows(path, text) if _JSON_START.match(text) else _text_rows(path, text):
        if any(row.cells):
            rows.append(row)
        if len(rows) > _MOST_ROWS:
            raise InputError(f"{path} is over the limit of {_MOST_ROWS:,} rows.")
    return rows


def _text_rows(path: Path, text: str) -> Iterator[Row]:
    numbered = enumerate(text.splitlines(), start=1)
    lines = {n: line for n, line in numbered if line.strip()}
    sample = [_with_dates_joined(line) for line in list(lines.values())[:100]]
    separator = next((s for s in "\t;|," if 2 * sum(s in x for x in sample) > len(sample)), None)
    for number, line in lines.items():
        joined = _with_dates_joined(line)
        try:
            # A line at a time, so that one stray quote cannot swallow the rows after it.
            cells = (
                next(csv.reader([joined], delimiter=separator, skipinitialspace=True))
                if separator
                else _SPACED_CELL.findall(joined)
            )
        except csv.Error as error:
            raise InputError(f"{path}, line {number}: {error}.") from None
        yield Row(f"line {number}", [cell.strip().strip(_AROUND_A_CELL) for cell in cells])


def _with_dates_joined(line: str) -> str:
    """So that "June 19, 2021" stays one cell, whatever separates the cells."""
    return SPELLED_DATE.sub(lambda found: re.sub("[ ,.]+", "-", found[0]), line)


def _json_rows(path: Path, text: str) -> Iterator[Row]:
    values = _json_values(path, text)
    is_one_a_line = len(values) > 1 and all(isinstance(value, _Pairs) for value in values)
    entries = values if is_one_a_line and not _by_date(values[0]) else _entries_in(values)
    objects = [entry for entry in entries if isinstance(entry, _Pairs)]
    keys = list(dict.fromkeys(key for entry in objects for key, _ in entry))[:100]
    yield Row("keys", keys)
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, _Pairs):
            entry = list(map(dict(entry).get, keys))
        members = entry if isinstance(entry, list) else [entry]
        cells = [str(each).strip() if isinstance(each, str | int) else "" for each in members]
        yield Row(f"entry {number}", cells if any(cells) else ["?"])


def _json_values(path: Path, text: str) -> list[Any]:
    """One value, or one for each line."""
    decoder, values, end = json.JSONDecoder(object_pairs_hook=_Pairs), [], 0
    filled = re.compile(r"\S")
    try:
        while start := filled.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from None
    return values


def _entries_in(values: list[Any]) -> list[Any]:
    """Unwrap lists of entries, objects keyed by date, and objects that hold either."""
    entries: list[Any] = []
    for value in values:
        if _by_date(value):
            entries += [_dated(key, member) for key, member in value]
        elif _is_entry(value):
            entries.append(value)
        elif isinstance(value, _Pairs):
            entries += _entries_in([member for _, member in value if isinstance(member, list)])
        else:
            entries += value
    return entries


def _by_date(value: Any) -> bool:
    return isinstance(value, _Pairs) and any(is_date(key) for key, _ in value)


def _is_entry(value: Any) -> bool:
    if not isinstance(value, list):
        return True
    members = [member for _, member in value] if isinstance(value, _Pairs) else value
    return not any(isinstance(member, list) for member in members)


def _dated(day: str, member: Any) -> _Pairs:
    return _Pairs([("date", day), *(member if isinstance(member, _Pairs) else [("word", member)])])
