"""Turn Ctrl-C and SIGTERM into an exception that Playwright survives, so clean-up can run."""

import asyncio
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from greenlet import getcurrent

_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class Stopped(SystemExit):
    """Exits with the shell's usual status for the signal."""

    def __init__(self, signal_number: int) -> None:
        self.status = 128 + signal_number
        super().__init__(self.status)


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    caller = getcurrent()

    def stop(number: int, frame: FrameType | None) -> None:
        # A signal mostly lands in the greenlet of Playwright's event loop. Raising there would end
        # the loop, and every later call, `close` too, would hang.
        with suppress(RuntimeError):  # The loop sleeps in `select`, deaf to the calls that follow.
            asyncio.get_running_loop().call_soon_threadsafe(lambda: None)
        caller.throw(Stopped(number))

    in_main = threading.current_thread() is threading.main_thread()
    heeded = [n for n in _SIGNALS if in_main and signal.getsignal(n) != signal.SIG_IGN]
    previous = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
