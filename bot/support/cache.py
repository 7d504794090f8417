"""Results that can be worked out or fetched again, as one JSON file a key."""

import json
from contextlib import suppress
from typing import Any

from bot.support.files import write_atomically
from bot.support.paths import cache_dir


class DiskCache:
    """A damaged entry is a miss, and a full disk only costs time."""

    def __init__(self, section: str) -> None:
        self.folder = cache_dir() / section

    def get(self, key: str) -> Any:
        try:
            return json.loads((self.folder / f"{key}.json").read_bytes())
        except (OSError, ValueError):
            return None

    def __setitem__(self, key: str, value: Any) -> None:
        with suppress(OSError):
            write_atomically(self.folder / f"{key}.json", json.dumps(value))
