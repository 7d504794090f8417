import json
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from bot.browser.state import SiteState
from bot.cli import main
from bot.run import attempts, games, keeping, playing
from tests.overrides import loopback_selectors
from tests.run.stand_ins import ANSWERS, StandInSession, win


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


@pytest.fixture
def bot(monkeypatch, tmp_path, listener):
    """`script` holds what the next attempts do: an error to raise, or a way to play."""
    bot = SimpleNamespace(script=[], played=[], pauses=[], today=date.today(), top_up=Mock())

    def play_page(page, mode, url, *, day, on_turn, **_):
        bot.played.append(str(mode))
        step = bot.script.pop(0) if bot.script else win
        if isinstance(step, Exception):
            raise step
        return step(mode, day, on_turn)

    def play(*arguments):
        result = CliRunner().invoke(main, ["play", *arguments], catch_exceptions=False)
        if "--json" in arguments:
            result.games = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    override = loopback_selectors(tmp_path, dict.fromkeys(ANSWERS, listener.url))
    monkeypatch.setenv("PLAYDLE_SELECTORS", str(override))
    monkeypatch.setenv("PLAYDLE_NOTIFY", f"json://{listener.address}/notify")
    monkeypatch.setenv("PLAYDLE_HEARTBEAT", f"{listener.url}beat")
    monkeypatch.setattr(playing, "Session", StandInSession)
    monkeypatch.setattr(SiteState, "checkpoint", Mock())
    monkeypatch.setattr(attempts, "play_page", play_page)
    monkeypatch.setattr(attempts.time, "sleep", bot.pauses.append)
    monkeypatch.setattr(playing, "start_warming_up", Mock())
    monkeypatch.setattr(games, "top_up", bot.top_up)
    for module in (games, attempts, keeping):
        monkeypatch.setattr(module, "date", SimpleNamespace(today=lambda: bot.today))
    bot.play = play
    bot.messages = lambda path="/notify": [
        json.loads(b)["message"] for p, b in listener.heard if p == path
    ]
    bot.beats = lambda: [path for path, _ in listener.heard if path.startswith("/beat")]
    yield bot
    for package in ("bot", "solver"):
        logging.getLogger(package).handlers.clear()
