"""Compiled code on disk: one folder for each version of the solver's source.

A kernel holds copies of functions and constants from other files, so any change makes it stale.
"""

import hashlib
import os
import shutil
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from solver.kernel_folder import kernel_folder

_SOURCE = Path(__file__).parent
_CHECKSUM_BYTES = 32
# Another install may share the folder, so a version goes only once nothing has used it for long.
_UNUSED_SECONDS = 30 * 24 * 3600


class KernelFiles:
    """A damaged file is a miss, and a folder that cannot be written only costs time."""

    def __init__(self) -> None:
        self.folder = kernel_folder() / f"source-{_source_key()}"

    def read(self, name: str) -> bytes | None:
        try:
            stored = (self.folder / name).read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(self.folder)
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        # Damaged machine code could crash the process, or give wrong words.
        return code if checksum == hashlib.sha256(code).digest() else None

    def write(self, name: str, code: bytes) -> None:
        """Not atomic: a half-written file fails its checksum."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(hashlib.sha256(code).digest() + code)
            for version in self.folder.parent.glob("source-*"):
                if version.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                    shutil.rmtree(version)


@cache
def _source_key() -> str:
    source = b"".join(path.read_bytes() for path in sorted(_SOURCE.rglob("*.py")))
    return hashlib.sha256(source).hexdigest()[:16]
