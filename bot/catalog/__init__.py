"""Games that are entries, not code: the shipped ones, and those of the `sites` setting."""

import os
from functools import lru_cache
from pathlib import Path

from bot.catalog.entry import SiteEntry as SiteEntry
from bot.catalog.reading import WrittenSites, entries_of, read_sites
from bot.support.paths import settings_path
from bot.support.yaml_file import parse_yaml, read_yaml, yaml_text
from solver.modes import DEFAULT_GAMES, Mode

SITES = "sites"
_VARIABLE = "PLAYDLE_SITES"
_SHIPPED = Path(__file__).with_name("sites.yaml")


def site_entries() -> tuple[SiteEntry, ...]:
    """One for each mode. They follow the settings as these are now."""
    path = settings_path()
    return _entries(path, yaml_text(path), os.environ.get(_VARIABLE, ""))


def site_entry(mode: Mode) -> SiteEntry | None:
    """Found by name, so a mode with the boards and guesses that its page showed finds it too."""
    if mode.game in DEFAULT_GAMES:
        return None
    name = mode.game, mode.name
    return next((e for e in site_entries() if (e.mode.game, e.mode.name) == name), None)


@lru_cache(maxsize=1)
def _entries(path: Path, text: str, variable: str) -> tuple[SiteEntry, ...]:
    sites: WrittenSites = {}
    read_sites(read_yaml(_SHIPPED), _SHIPPED.parent, sites)
    for setting in parse_yaml(text, str(path)).children():
        if setting.key == SITES:
            read_sites(setting, path.parent, sites)
    read_sites(parse_yaml(variable, _VARIABLE), path.parent, sites)
    return tuple(entries_of(sites))
