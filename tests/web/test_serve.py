"""Who is served, and how the command starts and stops. Everything here stays on loopback."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import pytest
import segno
from playwright.sync_api import expect

from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.document import PATHS
from bot.web.lan import lan_addresses
from tests.web.helpers import words_on

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
# Stands in for Numba's callbacks, in which Python drops a KeyboardInterrupt.
INTERRUPTED_IN_A_CALLBACK = """
import ctypes, signal
from bot.cli import main
from bot.web.page_adviser import PageAdviser
PageAdviser.warm_up = lambda self: ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(2))()
main()
"""


@contextmanager
def serving(*options, start=("-m", "bot"), **popen):
    command = [sys.executable, *start, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **popen) as server:
        try:
            yield server
        finally:
            server.kill()


@needs_signals
def test_the_command_serves_until_interrupted(list_files):
    def ignore_interrupts():  # as a shell does for a job that it starts with &
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    with serving("--answers", list_files[0], preexec_fn=ignore_interrupts) as server:
        url = re.search(r"http://127\.0\.0\.1:\d+/$", server.stdout.readline())[0]
        with urlopen(url) as response:
            assert b"playdle solver" in response.read()
        server.send_signal(signal.SIGINT)
        assert server.wait(timeout=60) == 0


@needs_signals
def test_an_interrupt_while_the_solver_loads_is_not_lost():
    with serving(start=("-c", INTERRUPTED_IN_A_CALLBACK)) as server:
        assert server.wait(timeout=60) == 0


def test_lan_prints_a_link_and_its_qr_code(list_files):
    with serving("--lan", "--address", "127.0.0.1", "--answers", list_files[0]) as server:
        link = next(line for line in server.stdout if line.startswith("On a phone")).split()[-1]
        address, key = link.split("?key=")
        assert len(key) >= 22
        with urlopen(link) as response:
            assert response.status == 200
        with pytest.raises(HTTPError, match="403") as refusal:
            urlopen(address)
        refusal.value.close()
        modules = [list(row) for row in segno.make_qr(link).matrix_iter()]
        lines = [server.stdout.readline().rstrip("\n") for _ in modules[::2]]
        assert [[int(block in " ▄") for block in line] for line in lines] == modules[::2]


@pytest.mark.parametrize("path", [*PATHS.values(), "/api/advice", "/nowhere"])
def test_nothing_is_served_without_the_key(adviser, path):
    client = create_app(adviser, "right").test_client()
    for query in "", "?key=", "?key=wrong", "?key=é":
        for send in client.get, client.post:
            response = send(path + query)
            assert response.status_code == 403 and "Set-Cookie" not in response.headers


def test_the_links_key_opens_every_page(adviser, context):
    page = context.new_page()
    with serve_in_background(create_app(adviser, "right")) as url:
        page.goto(f"{url}/?key=old")
        expect(page.get_by_role("alert")).to_contain_text("needs its key")
        page.goto(f"{url}/?key=right")
        assert words_on(page)
        for name in "Stats", "Leaderboard", "Review":
            page.get_by_role("link", name=name).click()
            expect(page).to_have_title(f"playdle {name.lower()}")


@pytest.mark.parametrize("path", PATHS.values())
def test_another_host_is_refused_without_a_key(adviser, path):
    client = create_app(adviser).test_client()
    assert client.get(path, headers={"Host": "localhost:8765"}).status_code == 200
    assert client.get(path, headers={"Host": "other.example"}).status_code == 400


def test_the_home_networks_address_comes_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "unplugged": "192.168.9.9",
        "public": "203.0.113.5",
        "wifi": "192.168.1.20",
    }
    assigned = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in adapters.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: assigned)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert lan_addresses() == ["192.168.1.20", "172.17.0.1"]
