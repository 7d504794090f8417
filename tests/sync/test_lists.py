import subprocess
import sys

import pytest

from bot.practice import practice_server
from bot.words.knowledge import known_lists
from solver.modes import DEFAULT_GAMES, find_mode
from solver.words import shipped_lists
from tests.overrides import loopback_selectors


@pytest.mark.browser
def test_learns_lists_without_playing_and_goes_on_past_a_block(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYDLE_DEADLINE", "15")
    wordle, quordle, squardle = map(find_mode, DEFAULT_GAMES)
    with practice_server() as server:
        urls = {
            "wordle": server.url_for(wordle, pace=0.02),
            "quordle": server.url_for(quordle, faults=["challenge"]),
            "squardle": server.url_for(squardle, pace=0.02),
        }
        override = loopback_selectors(tmp_path, urls)
        command = [sys.executable, "-m", "bot", "sync", "--only", "lists", "--selectors", override]
        result = subprocess.run(command, capture_output=True, text=True, timeout=300)
        visits = [server.visit_of(url) for url in urls.values()]
    assert result.returncode == 4, result.stderr
    assert [(visit.loads, visit.taken) for visit in visits] == [(1, []), (1, []), (2, [])]
    learned = [line.partition(":")[0] for line in result.stdout.splitlines()]
    assert learned == ["wordle", "squardle", "squardle weekly"]
    assert known_lists(quordle) is shipped_lists()
    assert known_lists(wordle) is not shipped_lists()
    assert known_lists(squardle) is not shipped_lists()
