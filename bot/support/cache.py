"""Results that can be worked out or fetched again, as one JSON file a key."""

import json
from contextlib import suppress
from typing import Any
from zlib import crc32

from bot.support.files import write_atomically
from bot.support.paths import cache_dir


class DiskCache:
    """A damaged entry is a miss, even if it is valid JSON. A full disk only costs time."""

    def __init__(self, section: str) -> None:
        self.folder = cache_dir() / section

    def get(self, key: str) -> Any:
        with suppress(OSError, ValueError, RecursionError):
            match json.loads((self.folder / f"{key}.json").read_bytes()):
                case {"checksum": checksum, "value": value} if checksum == _checksum(value):
                    return value
        return None

    def __setitem__(self, key: str, value: Any) -> None:
        entry = {"checksum": _checksum(value), "value": value}
        with suppress(OSError):
            write_atomically(self.folder / f"{key}.json", json.dumps(entry))


def _checksum(value: Any) -> int:
    return crc32(json.dumps(value).encode())
