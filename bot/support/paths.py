"""Where state lives. `PLAYDLE_HOME` moves all of it into one folder."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_DIRS = PlatformDirs("playdle", appauthor=False)


def expanded(path: str) -> Path:
    """`Path.expanduser` would raise for a home folder that is not known."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def home() -> Path | None:
    folder = os.environ.get("PLAYDLE_HOME")
    return expanded(folder).absolute() if folder else None


def config_dir() -> Path:
    return home() or _users_folder("config")


def settings_path() -> Path:
    return config_dir() / "settings.yaml"


def data_dir() -> Path:
    return home() or _users_folder("data")


def cache_dir() -> Path:
    folder = home()
    return folder / "cache" if folder else _users_folder("cache")


def _users_folder(kind: str) -> Path:
    try:
        return Path(getattr(_DIRS, f"user_{kind}_dir"))
    except RuntimeError:  # A user with no home, as in some containers: reads miss, writes fail.
        return Path(os.devnull, "no home folder, so set PLAYDLE_HOME")
