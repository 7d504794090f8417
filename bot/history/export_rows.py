"""Split an export, in CSV or JSON Lines, into rows of text."""

import io
import json
import re
from collections.abc import Iterator

from bot.history.exports import FIELDS, LIST_SEPARATORS, unguarded
from bot.history.tables import Numbered, Row, field_name, table_rows

_REQUIRED = ("game", "mode", "player", "outcome")
_JSON_GAME = re.compile(r'^\s*\{.*"game"\s*:', re.MULTILINE)
# A phone number, taken for a formula or for a large number.
_SPOILED = re.compile(r"#[A-Z/0]{3,9}[?!]|#N/A|Err:\d{3}|\d(?:[.,]\d{1,15})?E\+\d\d")
_JSON_SEARCHED = 5_000


def export_rows(text: str) -> list[Numbered] | None:
    """None if the text is not an export."""
    if is_json_lines(text):
        return list(_json_rows(text))
    rows = table_rows(io.StringIO(text, newline=""), FIELDS, _REQUIRED)
    return None if rows is None else [(line, _unguarded(row)) for line, row in rows]


def is_json_lines(text: str) -> bool:
    start = text[:_JSON_SEARCHED]
    return bool(_JSON_GAME.search(start)) and '"game_data"' not in start


def _unguarded(row: Row | str) -> Row | str:
    if isinstance(row, str):
        return row
    if _SPOILED.fullmatch(row["player"]):
        return f"Its player, {row['player']!r}, is what a spreadsheet made of a name."
    return {name: unguarded(cell) for name, cell in row.items()}


def _json_rows(text: str) -> Iterator[Numbered]:
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if isinstance(fields, dict):
            yield number, {field_name(name): _text(name, value) for name, value in fields.items()}
        else:
            yield number, "It is not one whole JSON object."


def _text(name: str, value: object) -> str:
    if isinstance(value, list):
        return LIST_SEPARATORS.get(field_name(name), " ").join(map(str, value))
    return "" if value is None else str(value).strip()
