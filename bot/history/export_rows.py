"""Split an export into rows of text, also after a spreadsheet has saved it."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import islice

from bot.history.exports import FIELDS, LIST_SEPARATORS, unguarded
from solver.errors import InputError

Row = dict[str, str]
Numbered = tuple[int, Row | str]  # a line's number, and its row or what is wrong with it

_REQUIRED = ("game", "mode", "player", "outcome")
_SEPARATORS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 20
_JSON_GAME = re.compile(r'^\s*\{.*"game"\s*:', re.MULTILINE)
_JSON_SEARCHED = 5_000


def export_rows(text: str) -> list[Numbered] | None:
    """None if the text is not an export."""
    if _JSON_GAME.search(text[:_JSON_SEARCHED]):
        return list(_json_rows(text))
    lines = io.StringIO(text, newline="")
    for number, line in enumerate(islice(lines, _MOST_LINES_ABOVE_HEADER), start=1):
        for separator in _SEPARATORS:
            header = [_field_name(cell) for cell in line.split(separator)]
            if len(set(header) & set(FIELDS)) >= len(_REQUIRED):
                _check_header(header)
                return list(_csv_rows(lines, separator, header, number))
    return None


def _field_name(heading: str) -> str:
    return "_".join(re.findall("[a-z]+", heading.lower()))


def _check_header(header: list[str]) -> None:
    for name in FIELDS:
        if header.count(name) > 1:
            raise InputError(f"The table has two columns named {name!r}.")
        if name in _REQUIRED and name not in header:
            raise InputError(f"The table has no column named {name!r}.")


def _csv_rows(
    lines: io.StringIO, separator: str, header: list[str], top: int
) -> Iterator[Numbered]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=False)
    width = max(column for column, name in enumerate(header, start=1) if name)
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if not any(cells) or _field_name(cells[0]) == header[0] != "":
                continue  # an empty row, or the header of a second export pasted below
            if len(cells) < width or any(cells[len(header) :]):
                yield top + reader.line_num, f"It has {len(cells)} cells, not {width}."
            else:
                yield top + reader.line_num, dict(zip(header, map(unguarded, cells), strict=False))
    except csv.Error as error:
        raise InputError(f"Line {top + reader.line_num} is not CSV: {error}.") from None


def _json_rows(text: str) -> Iterator[Numbered]:
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if isinstance(fields, dict):
            yield number, {_field_name(name): _text(name, value) for name, value in fields.items()}
        else:
            yield number, "It is not one whole JSON object."


def _text(name: str, value: object) -> str:
    if isinstance(value, list):
        return LIST_SEPARATORS.get(_field_name(name), " ").join(map(str, value))
    return "" if value is None else str(value).strip()
