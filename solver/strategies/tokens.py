"""Cut a spec into names, files and punctuation."""

import re
from collections.abc import Callable
from typing import NamedTuple

from solver.errors import InputError

MOST_CHARACTERS = 1000
PUNCTUATION = ("{", "}", ",")
# A path may hold spaces. One that holds punctuation stands in double quotes.
_FILE = r'(?P<file>"[^"]*\.py"|[^{},\s][^{},]*?\.py)(?::(?P<name>\w*))?(?=\s*(?:[{},]|$))'
_TOKEN = re.compile(rf"[{{}},]|{_FILE}|[^{{}},\s]+", re.IGNORECASE)


class Token(NamedTuple):
    text: str  # for a file, the name after its colon
    place: int  # counted from 1
    file: str | None = None


def tokens_of(spec: str) -> list[Token]:
    _check_length(spec)
    return [
        Token(match["name"] or "", match.start() + 1, match["file"].strip('"'))
        if match["file"]
        else Token(match[0].lower(), match.start() + 1)
        for match in _TOKEN.finditer(spec)
    ]


def with_files_renamed(spec: str, rename: Callable[[str], str]) -> str:
    def renamed(match: re.Match[str]) -> str:
        if not match["file"]:
            return match[0]
        path = rename(match["file"].strip('"'))
        written = f'"{path}"' if any(mark in path for mark in PUNCTUATION) else path
        return written + match[0].removeprefix(match["file"])

    _check_length(spec)
    return _TOKEN.sub(renamed, spec)


def _check_length(spec: str) -> None:
    if len(spec) > MOST_CHARACTERS:
        raise InputError(f"The strategy is over the limit of {MOST_CHARACTERS:,} characters.")
