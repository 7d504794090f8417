"""Where compiled code is kept. The caller may choose; by default it is beside the solver."""

import os
from collections.abc import Callable
from pathlib import Path

_chosen: Callable[[], Path] | None = None


def keep_kernels_in(folder: Callable[[], Path]) -> None:
    """`folder` is called only when a kernel is needed. NUMBA_CACHE_DIR overrides it."""
    global _chosen
    _chosen = folder


def kernel_folder() -> Path:
    if shared := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(shared, "playdle")
    return _chosen() if _chosen else Path(__file__).parent / "__pycache__" / "kernels"
