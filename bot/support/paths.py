"""Where state lives. `PLAYDLE_HOME` moves all of it into one folder."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_DIRS = PlatformDirs("playdle", appauthor=False)


def home() -> Path | None:
    folder = os.environ.get("PLAYDLE_HOME")
    return Path(folder).expanduser().absolute() if folder else None


def config_dir() -> Path:
    return home() or _DIRS.user_config_path


def settings_path() -> Path:
    return config_dir() / "settings.yaml"


def data_dir() -> Path:
    return home() or _DIRS.user_data_path


def cache_dir() -> Path:
    folder = home()
    return folder / "cache" if folder else _DIRS.user_cache_path
