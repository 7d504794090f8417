"""Load selectors.yaml, with a user's overrides of single keys."""

from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from bot.selectors.keys import Pattern, Query, parse
from bot.selectors.schema import Selectors
from bot.settings import load_settings
from bot.support.files import MEGABYTE, read_text
from solver.errors import InputError

__all__ = ["Pattern", "Query", "Selectors", "chosen_selectors", "load_selectors", "parse"]

_SIZE_LIMIT = MEGABYTE // 10


def chosen_selectors(option: Path | None) -> Selectors:
    """With the file that --selectors names, or else the one in the settings."""
    return load_selectors(option or load_settings().selectors)


def load_selectors(override: Path | None = None) -> Selectors:
    if override is None:
        return _shipped()
    return _validated(_merged(_parsed(_shipped_path()), _parsed(override), override), override)


@cache
def _shipped() -> Selectors:
    return _validated(_parsed(_shipped_path()), _shipped_path())


def _shipped_path() -> Path:
    """A wheel has the file inside the package, a checkout beside it."""
    package = Path(__file__).parents[1]
    inside = package / "selectors.yaml"
    return inside if inside.exists() else package.parent / "selectors.yaml"


def _parsed(path: Path) -> Any:
    text = read_text(path, _SIZE_LIMIT)
    try:
        # An alias can blow a small file up, and a file of selectors needs none.
        if "&" in text and any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)):
            raise InputError(f"{path} uses a YAML alias. Write the value out.")
        return yaml.safe_load(text) or {}
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line} is not valid YAML: {error.problem}. Are the selectors in quotes?"
        ) from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {str(error).splitlines()[0]}.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply.") from None


def _merged(base: dict[str, Any], changes: object, path: Path, prefix: str = "") -> dict[str, Any]:
    """`base` with the changes, whose keys may be nested or dotted."""
    if not isinstance(changes, dict):
        place = f"{path}: {prefix[:-1]}" if prefix else path
        raise InputError(f"{place} must hold keys, such as `{next(iter(base))}:`.")
    merged = dict(base)
    for key, value in changes.items():
        name, _, rest = str(key).partition(".")
        name = name.strip().lower()
        if name not in base:
            nearest = get_close_matches(name, base, n=1, cutoff=0)[0]
            raise InputError(f"{path}: unknown key {prefix}{name}. Did you mean {prefix}{nearest}?")
        if isinstance(base[name], dict):
            inner = {rest: value} if rest else {} if value is None else value
            merged[name] = _merged(merged[name], inner, path, f"{prefix}{name}.")
        elif rest:
            raise InputError(f"{path}: {prefix}{name} has no keys under it.")
        else:
            merged[name] = value
    return merged


def _validated(data: object, path: Path) -> Selectors:
    try:
        return Selectors.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(part for part in first["loc"] if isinstance(part, str))
        reason = first.get("ctx", {}).get("error") or f"is wrong: {first['msg'].lower()}"
        raise InputError(f"{path}: {key} {reason}.") from None
