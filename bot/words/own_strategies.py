"""Strategies from a user's file, as FILE.py:NAME, and from installed packages."""

import sys
from collections.abc import Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from solver.modes import Mode
from solver.strategies.base import Strategy
from solver.strategies.failure import StrategyError
from solver.strategies.own import StrategySource
from solver.strategies.spec import parse_strategy
from solver.strategies.tokens import with_files_renamed

ENTRY_POINT_GROUP = "playdle.strategies"


def load_strategy(spec: str, mode: Mode) -> Strategy:
    """This runs the files that `spec` names, so it is only for the user's own command line."""
    return parse_strategy(spec, mode, installed=installed_sources, from_file=_file_source)


def installed_strategy(spec: str, mode: Mode) -> Strategy:
    """Built-in and installed strategies only: safe for a spec that a web page sends."""
    return parse_strategy(spec, mode, installed=installed_sources)


def anchored_spec(spec: str, folder: Path | None = None) -> str:
    """The spec with its files' paths made absolute, so that it works from any folder."""
    return with_files_renamed(spec, lambda file: str(_absolute(file, folder)))


def installed_sources() -> Mapping[str, StrategySource]:
    """Nothing is imported until its strategy is used."""
    from importlib.metadata import entry_points  # slow, and built-in names do not need it

    return {
        point.name.lower(): StrategySource(point.name.lower(), partial(resolve_name, point.value))
        for point in entry_points(group=ENTRY_POINT_GROUP)
    }


def _absolute(file: str, folder: Path | None = None) -> Path:
    path = Path(file).expanduser() if file.startswith("~/") else Path(file)
    return ((folder or Path()) / path).absolute()


def _file_source(file: str, name: str) -> StrategySource:
    path = _absolute(file)
    # Without its folder: the name is stored with each game, and may be published.
    return StrategySource(f"{path.name}:{name}".removesuffix(":"), partial(_member, path, name))


def _member(path: Path, name: str) -> Any:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise StrategyError(f"Cannot read the strategy file {path}: {error.strerror}.") from None
    module = _run(path, source)
    if not hasattr(module, name):
        fault = f"has no {name!r}" if name else f"needs a name, as in {path.name}:NAME"
        defined = ", ".join(_defined_in(module)) or "nothing"
        raise StrategyError(f"The strategy file {path.name} {fault}. It defines {defined}.")
    return getattr(module, name)


@cache
def _run(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"playdle_strategy_{abs(hash(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # Last, so that its neighbours shadow nothing.
    exec(compile(source, path, "exec"), vars(module))
    return module


def _defined_in(module: ModuleType) -> Iterator[str]:
    for name, member in vars(module).items():
        if getattr(member, "__module__", None) == module.__name__ and not name.startswith("_"):
            yield name
