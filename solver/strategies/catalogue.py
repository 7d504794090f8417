"""Find strategies by name. A module in this package that defines one is all it takes."""

from importlib import import_module
from inspect import isabstract
from pkgutil import iter_modules

import solver.strategies
from solver.strategies.base import Composite, Strategy
from solver.strategies.own import OwnStrategy


def _module_names() -> list[str]:
    return [module.name for module in iter_modules(solver.strategies.__path__)]


def find_strategy(name: str) -> type[Strategy] | None:
    """Imports only that strategy's module."""
    if name not in _module_names():
        return None
    for member in vars(import_module(f"solver.strategies.{name}")).values():
        is_strategy = isinstance(member, type) and issubclass(member, Strategy)
        is_wrapper = member is OwnStrategy
        if is_strategy and not is_wrapper and not isabstract(member) and member.name() == name:
            kind: type[Strategy] = member
            return kind
    return None


def all_strategies() -> list[type[Strategy]]:
    """The default first, and those that take children last."""
    kinds = filter(None, map(find_strategy, _module_names()))
    return sorted(kinds, key=lambda kind: (kind.name() != "best", issubclass(kind, Composite)))


def usage_of(kind: type[Strategy], name: str) -> str:
    if not issubclass(kind, Composite):
        return name
    return name + ("{a,b,...}" if kind.takes_several else "{a}")


def description_of(kind: type[Strategy]) -> str:
    return (kind.__doc__ or "").strip().partition("\n")[0]
