"""Write the history as CSV or JSON Lines."""

import csv
import json
import re
from collections.abc import Iterable
from typing import Any, TextIO

from bot.history.entry import TURN_SEPARATOR, Entry
from bot.history.rows import COLUMNS, row_of

FORMAT_VERSION = 2
# Version 1's fields keep their places, for programs that count columns.
_VERSION_AT = COLUMNS.index("archive")
FIELDS = (*COLUMNS[:_VERSION_AT], "version", *COLUMNS[_VERSION_AT:])
LIST_SEPARATORS = {"turns": TURN_SEPARATOR, "answers": " "}

# A spreadsheet set to another separator starts a new cell after each of these, quotes or not.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = re.compile(rf"""{_CELL_START}(?=[\s"]*['=+\-@\uff1d\uff0b\uff0d\uff20])""")
_GUARD = re.compile(f"{_CELL_START}'")


def write_csv(entries: Iterable[Entry], file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(FIELDS)
    for entry in entries:
        cells = _fields_of(entry).values()
        writer.writerow(_FORMULA.sub("'", c) if isinstance(c, str) else c for c in cells)


def write_json_lines(entries: Iterable[Entry], file: TextIO) -> None:
    for entry in entries:
        fields = _fields_of(entry)
        for name, separator in LIST_SEPARATORS.items():
            fields[name] = fields[name].split(separator) if fields[name] else []
        fields |= {"archive": entry.archive, "sequence": entry.mode.sequence}
        file.write(json.dumps(fields) + "\n")


def unguarded(cell: str) -> str:
    """A CSV cell without the apostrophes that keep it from being a formula."""
    return _GUARD.sub("", cell)


def _fields_of(entry: Entry) -> dict[str, Any]:
    row = row_of(entry)
    return dict(zip(FIELDS, (*row[:_VERSION_AT], FORMAT_VERSION, *row[_VERSION_AT:]), strict=True))


WRITERS = {"csv": write_csv, "jsonl": write_json_lines}
