"""How the solver's loops are compiled: by Numba on first use, and then kept on disk.

Compiled functions allocate nothing unless they say so, and their callers pass in the arrays.
Numba's reference counting is then off, which makes them quicker to compile, to load and to run.
"""

import hashlib
import logging
import pickle
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from solver.kernel_files import KernelFiles

log = logging.getLogger(__name__)
_njit = partial(numba.njit, error_model="numpy", no_cfunc_wrapper=True)


def kernel(
    function: Callable[..., Any] | None = None, *, allocates: bool = False, **options: Any
) -> Any:
    """A function that Python calls. No other kernel may call a recursive one."""
    if function is None:
        return partial(kernel, allocates=allocates, **options)
    compiled = _njit(function, _nrt=allocates, **options)
    if not numba.config.DISABLE_JIT:
        compiled._cache = _KernelCache(f"{function.__module__}.{function.__name__}", allocates)
    return compiled


def inner(function: Callable[..., Any] | None = None, **options: Any) -> Any:
    """A function that only compiled code calls. Each kernel keeps its own copy."""
    return _njit(function, _nrt=False, no_cpython_wrapper=True, **options)


class _KernelCache(NullCache):  # type: ignore[misc]
    """Numba's own cache watches one source file, trusts damaged files and needs a home folder."""

    def __init__(self, name: str, allocates: bool) -> None:
        self._name, self._allocates = name, allocates

    def load_overload(self, signature: Any, context: Any) -> Any:
        code = KernelFiles().read(self._file_name(signature, context.codegen()))
        if code is None:
            _announce()
            return None
        if self._allocates:
            rtsys.initialize(context)
        return CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, result: Any) -> None:
        KernelFiles().write(self._file_name(signature, result.codegen), dumps(result._reduce()))

    def _file_name(self, signature: Any, codegen: Any) -> str:
        target = (signature, codegen.magic_tuple(), numba.__version__, sys.version)
        return f"{self._name}-{hashlib.sha256(repr(target).encode()).hexdigest()[:16]}"


@cache
def _announce() -> None:
    log.info("First run: compiling the solver, which takes a few seconds.")
