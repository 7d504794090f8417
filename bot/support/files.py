"""Reading what users hand us, and writing state without ever leaving half a file."""

import json
import os
import shutil
from contextlib import suppress
from functools import partial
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


def write_atomically(path: Path, text: str, *, private: bool = True) -> None:
    """A private file is for its owner alone. Any other gets the access that a plain write gives."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".playdle-{os.urandom(8).hex()}")
    opener = partial(os.open, mode=0o600 if private else 0o666)
    try:
        with open(draft, "x", encoding="utf-8", newline="", opener=opener) as file:
            if not private and path.exists():
                _copy_access(path, draft)
            file.write(text)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(source: Path, target: Path) -> None:
    """A web server often reads a page through its group."""
    if hasattr(os, "chown"):
        status = source.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):  # Only root may give a file away.
                os.chown(target, owner, group)
    shutil.copymode(source, target)
