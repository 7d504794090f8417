"""Tell the user why a first run is slow: Numba compiles each kernel once, then caches it."""

import logging
from functools import cache

from numba.core import event

log = logging.getLogger(__name__)


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self) -> None:
        self.depth = 0
        self.modules: set[str] = set()

    def on_start(self, started: event.Event) -> None:
        module = started.data["dispatcher"].py_func.__module__
        if not self.depth and module.startswith("solver.") and module not in self.modules:
            self.modules.add(module)
            log.info("First run: compiling the solver, part %d.", len(self.modules))
        self.depth += 1

    def on_end(self, ended: event.Event) -> None:
        self.depth -= 1


@cache
def announce_compiling() -> None:
    event.register("numba:compile", _Announcer())
