"""Words from users' files. A line is used, or named as a title, or refused."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.support.files import read_text
from solver.errors import InputError
from solver.words import is_word, parse_word

log = logging.getLogger(__name__)
_CELL = re.compile(r"""[^\s,;|"'\[\]]+""")
# #12 numbers a row, and spreadsheets may write their separator on a line of its own.
_COMMENT = re.compile(r"#(?!\d).*|^sep=.$")
_HEADING = re.compile(r"(word|list|wordlist|answer|solution|guess|guesse|game|date)s?\d?:?", re.I)


@contextmanager
def blaming(path: Path, place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}, {place}: {error}") from None


def read_words(path: Path) -> frozenset[str]:
    if not (words := frozenset(word for _, row in rows_of(path) for word in row)):
        raise InputError(f"{path} holds no words.")
    return words


def rows_of(path: Path) -> list[tuple[str, list[str]]]:
    """Each line below the titles that holds something, as its place and its words."""
    lines = enumerate(read_text(path).splitlines(), start=1)
    rows = [(f"line {n}", cells) for n, line in lines if (cells := _cells_of(line))]
    titles = next((n for n, (_, cells) in enumerate(rows) if not _is_title(cells)), len(rows))
    titles += _opens_with_heading([" ".join(cells) for _, cells in rows[titles:]])
    for place, cells in rows[:titles]:
        if not all(_HEADING.fullmatch(cell) and not is_word(cell.lower()) for cell in cells):
            log.warning("%s, %s: skipped the title %r.", path, place, " ".join(cells)[:60])
    return [(place, _words_of(path, place, cells)) for place, cells in rows[titles:]]


def _cells_of(line: str) -> list[str]:
    return _CELL.findall(_COMMENT.sub("", line))


def _words_of(path: Path, place: str, cells: list[str]) -> list[str]:
    """Beside words, numbers and dates are only labels."""
    with blaming(path, place):
        return [parse_word(cell) for cell in list(filter(_has_letters, cells)) or cells]


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _opens_with_heading(lines: list[str]) -> bool:
    """WORDS and GUESS are words too. One is a heading if its letter case is not the list's.

    A plural, which is hardly ever an answer, is also one if it breaks the list's order.
    """
    if len(lines) < 3 or not _HEADING.fullmatch(lines[0]):
        return False
    first, *rest = lines
    other_case = (first.islower(), first.isupper()) != (rest[0].islower(), rest[0].isupper())
    return other_case or (first.lower() != "guess" and rest == sorted(rest) and first > rest[0])


def _is_title(cells: list[str]) -> bool:
    """One odd cell may be a mistyped word, which has to be reported."""
    odd = [cell for cell in cells if not is_word(cell.lower()) and _has_letters(cell)]
    return any(map(_HEADING.fullmatch, odd)) or len(odd) > max(1, len(cells) // 2)
