"""The games' rules and the players. Pure: no browser, no network, no user files.

The public names load on first use, so that importing one small module stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.advice import Advice as Advice
    from solver.api import Solver as Solver
    from solver.errors import ContradictionError as ContradictionError
    from solver.errors import InputError as InputError
    from solver.errors import PlaydleError as PlaydleError
    from solver.modes import find_mode as find_mode
    from solver.strategies.base import Strategy as Strategy
    from solver.strategies.failure import StrategyError as StrategyError
    from solver.strategies.spec import parse_strategy as parse_strategy

_MODULE_BY_NAME = {
    "Advice": "advice",
    "ContradictionError": "errors",
    "InputError": "errors",
    "PlaydleError": "errors",
    "Solver": "api",
    "Strategy": "strategies.base",
    "StrategyError": "strategies.failure",
    "find_mode": "modes",
    "parse_strategy": "strategies.spec",
}
__all__ = list(_MODULE_BY_NAME)


if not TYPE_CHECKING:  # Or a type checker would take any name for an attribute of this package.

    def __getattr__(name):
        if name not in _MODULE_BY_NAME:
            raise AttributeError(f"module 'solver' has no attribute {name!r}")
        return getattr(import_module(f"solver.{_MODULE_BY_NAME[name]}"), name)
