"""Open what `import` is given: a file, pasted text, a folder or a zip archive."""

import json
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO, TextIOWrapper
from itertools import islice
from pathlib import Path
from typing import IO, Any, TextIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import ijson  # type: ignore[import-untyped]

from bot.support.files import MEGABYTE
from solver.errors import InputError

MOST_BYTES = 300 * MEGABYTE
MOST_FILES = 100_000
PASTED = "pasted text"
_TEXT_SUFFIXES = (".txt", ".json", ".csv")
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED = 0x1
_DEEPEST_JSON = 5_000


@dataclass(frozen=True)
class Document:
    name: str
    open_bytes: Callable[[], IO[bytes]]
    is_fresh: bool = False  # pasted just now, so that "yesterday" in it has a meaning

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        try:
            with self.open_bytes() as raw:
                encoding = json.detect_encoding(raw.read(4))
                raw.seek(0)
                yield TextIOWrapper(raw, encoding)
        except UnicodeError:
            raise InputError("It is not UTF-8 text. Save it as UTF-8.") from None
        except (BadZipFile, zlib.error, EOFError):
            raise InputError("The archive is damaged.") from None
        except OSError as error:
            raise InputError(f"Cannot read it: {error.strerror}.") from None

    def text(self, length: int = -1) -> str:
        with self.open() as file:
            return file.read(length)

    def json_items(self, path: str) -> Iterator[Any]:
        """The values at an ijson path, one at a time, as a whole chat would fill the memory."""
        try:
            with self.open() as file:
                yield from ijson.items(_JsonBytes(file), path, use_float=True)
        except ijson.JSONError:
            raise InputError("Its JSON is damaged or cut off.") from None


@dataclass
class _JsonBytes:
    """Feeds ijson, whose memory grows with the square of the nesting."""

    file: TextIO
    open_brackets: int = 0  # with those inside strings, so the limit is generous

    def read(self, length: int) -> bytes:
        piece = self.file.read(length).encode(errors="replace")
        self.open_brackets += sum(map(piece.count, b"[{")) - sum(map(piece.count, b"]}"))
        if self.open_brackets > _DEEPEST_JSON:
            raise InputError("Its JSON is nested too deeply.")
        return piece


@contextmanager
def opened(path: Path) -> Iterator[Document | list[Document]]:
    """A folder or an archive gives its text files. The path `-` is what is pasted."""
    if path.is_dir():
        yield _folder(path)
        return
    document = _single(path)
    with document.open_bytes() as raw:
        if raw.read(4) not in _ZIP_STARTS:
            yield document
            return
        try:
            archive = ZipFile(raw)
        except (BadZipFile, UnicodeError, NotImplementedError):
            raise InputError("The archive is damaged.") from None
        yield _members(archive, document.name)


def file_document(path: Path) -> Document:
    _check_size(path.stat().st_size)
    return Document(str(path), lambda: path.open("rb"))


def _single(path: Path) -> Document:
    if str(path) == "-":
        return _buffered(PASTED, sys.stdin.buffer)
    if path.is_file():
        return file_document(path)
    with path.open("rb") as pipe:
        return _buffered(str(path), pipe)


def _buffered(name: str, stream: IO[bytes]) -> Document:
    content = stream.read(MOST_BYTES + 1)
    _check_size(len(content))
    return Document(name, partial(BytesIO, content), stream.isatty())


def _folder(folder: Path) -> list[Document]:
    paths = list(islice(folder.rglob("*"), MOST_FILES + 1))
    _check_count(len(paths))
    texts = sorted(path for path in paths if _is_text(path.name) and path.is_file())
    _check_size(sum(path.stat().st_size for path in texts))
    return list(map(file_document, texts))


def _members(archive: ZipFile, name: str) -> list[Document]:
    """Nothing is written to disk, and a member is never read past the size that it declares."""
    _check_count(len(archive.infolist()))
    texts = [member for member in archive.infolist() if _is_text(Path(member.filename).name)]
    _check_size(sum(member.file_size for member in texts))
    for member in texts:
        # The other methods unpack a whole block at once, however large it is.
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("It has a password or an unusual compression. Unpack it first.")
    texts.sort(key=lambda member: member.filename)
    return [Document(f"{name}/{each.filename}", partial(archive.open, each)) for each in texts]


def _is_text(name: str) -> bool:
    """macOS adds a hidden twin of each file."""
    return name.lower().endswith(_TEXT_SUFFIXES) and not name.startswith(".")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"Its text is over the limit of {MOST_BYTES // MEGABYTE} MB.")


def _check_count(count: int) -> None:
    if count > MOST_FILES:
        raise InputError(f"It is over the limit of {MOST_FILES:,} files.")
