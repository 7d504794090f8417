"""One run at a time. The system holds the lock, and frees it when its process dies."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from bot.support.paths import data_dir
from solver.errors import PlaydleError

log = logging.getLogger(__name__)


@contextmanager
def one_run_at_a_time(patience: float) -> Iterator[None]:
    """A second run waits its turn for up to `patience` seconds."""
    lock = FileLock(data_dir() / "run.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        log.info("Another playdle run is under way. Waiting for it.")
        try:
            lock.acquire(timeout=patience)
        except Timeout:
            raise PlaydleError(
                f"Another playdle run is still going after {patience:g} s."
            ) from None
    try:
        yield
    finally:
        lock.release()
