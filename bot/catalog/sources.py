"""Where entries come from: the shipped file, then the settings file, then the environment."""

import os
from functools import lru_cache
from pathlib import Path

from bot.catalog.entry import SITES, SiteEntry
from bot.catalog.reading import WrittenSites, entries_of, read_sites
from bot.catalog.shapes import Shapes, seen_shapes
from bot.support.paths import settings_path
from bot.support.yaml_file import parse_yaml, read_yaml, yaml_text

_VARIABLE = "PLAYDLE_SITES"
_SHIPPED = Path(__file__).with_name("sites.yaml")


def current_entries() -> tuple[SiteEntry, ...]:
    path = settings_path()
    return _entries(path, yaml_text(path), os.environ.get(_VARIABLE, ""), seen_shapes())


@lru_cache(maxsize=1)
def _entries(path: Path, text: str, variable: str, shapes: Shapes) -> tuple[SiteEntry, ...]:
    sites: WrittenSites = {}
    read_sites(read_yaml(_SHIPPED), _SHIPPED.parent, sites)
    for setting in parse_yaml(text, str(path)).children():
        if setting.key == SITES:
            read_sites(setting, path.parent, sites)
    read_sites(parse_yaml(variable, _VARIABLE), path.parent, sites)
    return tuple(entries_of(sites, shapes))
