"""Serve a Flask app in a thread, by default to this computer alone."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from solver.errors import InputError

HOST = "127.0.0.1"
_SHUTDOWN_POLL_SECONDS = 0.02


class _QuietHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """Requests are not news. Flask still logs an app's exceptions."""


@contextmanager
def serve_in_background(app: Flask, port: int = 0, host: str = HOST) -> Iterator[str]:
    """Yield the base URL, with no trailing slash. Port 0 takes any free port."""
    # Bound here because Werkzeug ends the whole process when its own bind fails.
    try:
        listener = socket.create_server((host, port))
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot use port {port}: {error}. Choose another.") from None
    with listener:
        server = make_server(
            host, port, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno()
        )
    thread = Thread(target=server.serve_forever, args=(_SHUTDOWN_POLL_SECONDS,), daemon=True)
    thread.start()
    try:
        yield f"http://{HOST}:{server.port}"
    finally:
        server.shutdown()
        thread.join()
        server.server_close()
