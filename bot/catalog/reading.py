"""From the YAML of `sites` to entries. A later source changes only the keys that it sets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import Path
from typing import Any

from bot.catalog.entry import TILE_KEYS, SiteEntry
from bot.catalog.shapes import Shapes
from bot.catalog.values import READERS
from bot.support.yaml_file import Setting
from solver.errors import InputError
from solver.modes import DEFAULT_GAMES, UNNAMED_GAME, UNNUMBERED_DAYS, Calendar, Mode

_DAILY = "daily"
_SPARE_GUESSES = 5
_NOT_INHERITED = ("url", "heading")
_NEVER_NAMES = {*READERS, "modes"} - {"sequence", "hard"}


@dataclass
class _WrittenMode:
    origin: Setting  # where it was last written, for messages
    values: dict[str, Any] = field(default_factory=dict)


WrittenSites = dict[str, dict[str, _WrittenMode]]  # by game, then by mode


def read_sites(sites: Setting, folder: Path, into: WrittenSites) -> None:
    """Paths count from `folder`."""
    for site in _named(sites):
        if site.key in (*DEFAULT_GAMES, UNNAMED_GAME):
            raise site.error("is a built-in name. Give your game another")
        modes = into.setdefault(site.key, {})
        settings = _settings_of(site, "modes")
        others = _named(settings.pop("modes")) if "modes" in settings else []
        written = [(_DAILY, site, settings), *((m.key, m, _settings_of(m)) for m in others)]
        for name, origin, given in written:
            earlier = modes[name].values if name in modes else {}
            modes[name] = _WrittenMode(origin, _merged(earlier, _values_of(given, folder)))


def entries_of(sites: WrittenSites, shapes: Shapes) -> Iterator[SiteEntry]:
    for game, modes in sites.items():
        daily = modes[_DAILY]
        if "url" not in daily.values:
            raise daily.origin.error("needs a `url`, indented below it")
        shared = {key: value for key, value in daily.values.items() if key not in _NOT_INHERITED}
        for name, written in modes.items():
            values = _merged(shared, written.values)
            mode, selectors = _mode_of(game, name, values), values.get("selectors", {})
            if fault := _broken_rule(mode) or _lacking_selectors(mode, selectors):
                raise written.origin.error(fault)
            files = values.get("answers"), values.get("accepted")
            yield SiteEntry(_as_seen(mode, values, shapes), values.get("url"), *files, selectors)


def _merged(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """Selectors change key by key too. An empty mapping drops them all."""
    if not later.get("selectors"):
        return earlier | later
    return earlier | later | {"selectors": earlier.get("selectors", {}) | later["selectors"]}


def _as_seen(mode: Mode, values: dict[str, Any], shapes: Shapes) -> Mode:
    """What the page showed stands in for the `boards` and `guesses` that are not written."""
    for name, boards, guesses in shapes:
        if name == str(mode) and values.get("boards", boards) == boards:
            seen = _mode_of(mode.game, mode.name, {"boards": boards, "guesses": guesses} | values)
            return mode if _broken_rule(seen) else seen
    return mode


def _named(setting: Setting) -> list[Setting]:
    if not setting.is_mapping and not setting.is_empty:
        raise InputError(
            f"{setting.place}: write each as `name: address` or `name:` with its keys below, "
            "indented and with no dash."
        )
    named: dict[str, Setting] = {}
    for child in setting.children():
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,29}", child.key):
            raise InputError(f"{child.place}: a name is one word of up to 30 of a-z, 0-9, - and _.")
        if child.key in _NEVER_NAMES:
            raise child.error("belongs below a name, indented further")
        if named.setdefault(child.key, child) is not child:
            raise child.error("is set twice")
    return list(named.values())


def _settings_of(named: Setting, *more_keys: str) -> dict[str, Setting]:
    if named.is_mapping or named.is_empty:
        settings = named.settings([*READERS, *more_keys])
        return {key: setting for key, setting in settings.items() if not setting.is_empty}
    return {"url": replace(named, key="url")}


def _values_of(settings: dict[str, Setting], folder: Path) -> dict[str, Any]:
    values = {key: READERS[key](setting) for key, setting in settings.items()}
    return {k: (folder / v).absolute() if isinstance(v, Path) else v for k, v in values.items()}


def _mode_of(game: str, name: str, values: dict[str, Any]) -> Mode:
    boards, first_day = values.get("boards", 1), values.get("first_day")
    mode = Mode(
        game,
        name,
        boards,
        values.get("guesses", boards + _SPARE_GUESSES),
        Calendar(first_day - timedelta(days=1)) if first_day else UNNUMBERED_DAYS,
        hard=values.get("hard", False),
        sequence=values.get("sequence", False),
        prefilled=values.get("prefilled", 0),
        hand_picked=values.get("hand_picked", boards == 1 and "answers" not in values),
    )
    return replace(mode, heading=values.get("heading", str(mode).title()))


def _broken_rule(mode: Mode) -> str | None:
    if mode.budget < (needed := mode.words + mode.prefilled):
        return f"cannot be won in {mode.budget} guesses: it takes at least {needed}"
    if mode.hard and mode.words > 1:
        return "has several boards, and `hard` is for one"
    return None


def _lacking_selectors(mode: Mode, selectors: dict[str, list[str]]) -> str | None:
    """Tiles cannot be read with only some of their keys. `puzzle` works alone."""
    needed = ("board", *TILE_KEYS) if mode.words > 1 else TILE_KEYS
    lacking = [key for key in needed if key not in selectors]
    if lacking and selectors.keys() - {"puzzle"}:
        return f"also needs these `selectors`: {', '.join(lacking)}"
    return None
