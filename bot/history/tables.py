"""Split a CSV file into rows of text, also after a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from solver.errors import InputError

Row = dict[str, str]
Numbered = tuple[int, Row | str]  # a line's number, and its row or what is wrong with it

_SEPARATORS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 20


def table_rows(
    lines: Iterator[str], fields: Sequence[str], required: Sequence[str]
) -> Iterator[Numbered] | None:
    """None if no line near the top is a header of these fields."""
    for number, line in enumerate(islice(lines, _MOST_LINES_ABOVE_HEADER), start=1):
        for separator in _SEPARATORS:
            header = [field_name(cell) for cell in line.split(separator)]
            if len(set(header) & set(fields)) >= len(required):
                _check_header(header, fields, required)
                return _rows(lines, separator, header, number)
    return None


def field_name(heading: str) -> str:
    return "_".join(re.findall("[a-z]+", heading.lower()))


def _check_header(header: list[str], fields: Sequence[str], required: Sequence[str]) -> None:
    for name in fields:
        if header.count(name) > 1:
            raise InputError(f"The table has two columns named {name!r}.")
        if name in required and name not in header:
            raise InputError(f"The table has no column named {name!r}.")


def _rows(lines: Iterator[str], separator: str, header: list[str], top: int) -> Iterator[Numbered]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=False)
    width = max(column for column, name in enumerate(header, start=1) if name)
    last_line = top
    try:
        for cells in reader:
            line, last_line = last_line + 1, top + reader.line_num
            cells = [cell.strip() for cell in cells]
            if not any(cells) or field_name(cells[0]) == header[0] != "":
                continue  # an empty row, or the header of a second table pasted below
            if len(cells) < width or any(cells[len(header) :]):
                yield line, f"It has {len(cells)} cells, not {width}."
            else:
                yield line, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise InputError(f"Line {top + reader.line_num} is not CSV: {error}.") from None
