import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class _Listener(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        refused = any(part in self.path for part in self.server.refusing)
        if not refused:
            self.server.heard.append((self.path, body.decode()))
        self.send_response(500 if refused else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<title>A page</title>")

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def listener():
    """A loopback server that notes each request, and fails the paths in `refusing`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Listener) as server:
        server.heard, server.refusing = [], []
        server.address = f"127.0.0.1:{server.server_port}"
        server.url = f"http://{server.address}/"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def in_thread():
    """Playwright cannot start in a thread where pytest-playwright has started it."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda function: pool.submit(function).result()
