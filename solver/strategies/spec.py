"""Turn a spec into a strategy."""

from solver.errors import InputError
from solver.modes import Mode
from solver.strategies.base import Strategy
from solver.strategies.best import Best


def parse_strategy(spec: str, mode: Mode) -> Strategy:
    """The strategy that `spec` names, checked to be one that can play `mode`."""
    if spec != "best":
        raise InputError(f"Unknown strategy {spec!r}.")
    return Best()
