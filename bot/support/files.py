"""Reading what users hand us, and writing state without ever leaving half a file."""

import json
import os
import tempfile
from io import TextIOWrapper
from pathlib import Path

from solver.errors import InputError

MEGABYTE = 1_000_000


def read_text(path: Path, limit: int = 20 * MEGABYTE) -> str:
    """UTF-8, or the UTF-16 that Excel and PowerShell write."""
    try:
        with path.open("rb") as raw, TextIOWrapper(raw, json.detect_encoding(raw.peek())) as file:
            text = file.read(limit + 1)
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(text) > limit:
        raise InputError(f"{path} is over the limit of {limit / MEGABYTE:g} MB.")
    return text


def write_atomically(path: Path, text: str) -> None:
    """The file is readable by its owner alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8", newline="") as file:
            file.write(text)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
