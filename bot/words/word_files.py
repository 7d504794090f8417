"""Word lists and games from users' files."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile
from pathlib import Path

from bot.support.files import read_text
from bot.words.knowledge import known_lists
from solver.errors import InputError
from solver.modes import Mode
from solver.words import WordLists, combine_lists, is_word, parse_word

_CELL = re.compile(r"""[^\s,;|"'\[\]]+""")
_HEADING = re.compile(
    r"(word|list|wordlist|answer|solution|guess|guesse|answer|game|date)s?\d?:?", re.I
)


@contextmanager
def blaming(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}, line {line}: {error}") from None


def rows_of(path: Path) -> list[tuple[int, list[str]]]:
    """Each line that holds something, as its number and its cells. Titles are left out."""
    lines = enumerate(read_text(path).splitlines(), start=1)
    rows = [(n, cells) for n, line in lines if (cells := _CELL.findall(line.partition("#")[0]))]
    rows = list(dropwhile(lambda row: _is_title(row[1]), rows))
    return rows[1:] if _opens_with_heading([" ".join(cells) for _, cells in rows]) else rows


def _opens_with_heading(lines: list[str]) -> bool:
    """WORDS is a word too. It is a heading where it breaks the list's letter case or order."""
    if len(lines) < 3 or not _HEADING.fullmatch(lines[0]):
        return False
    first, *rest = lines
    other_case = (first.islower(), first.isupper()) != (rest[0].islower(), rest[0].isupper())
    return other_case or (rest == sorted(rest) and first > rest[0])


def _is_title(cells: list[str]) -> bool:
    """One odd cell may be a mistyped word, which has to be reported."""
    odd = [cell for cell in cells if not is_word(cell.lower()) and not cell[0].isdigit()]
    return any(map(_HEADING.fullmatch, odd)) or len(odd) > max(1, len(cells) // 2)


def read_words(path: Path) -> frozenset[str]:
    words: set[str] = set()
    for line, cells in rows_of(path):
        with blaming(path, line):
            words.update(map(parse_word, cells))
    if not words:
        raise InputError(f"{path} holds no words.")
    return frozenset(words)


def chosen_lists(mode: Mode, answers: Path | None, guesses: Path | None, closed: bool) -> WordLists:
    """The lists that `--answers`, `--guesses` and `--closed` ask for."""
    likely, accepted = (read_words(path) if path else None for path in (answers, guesses))
    return combine_lists(lambda: known_lists(mode), likely, accepted, closed)
