"""The real command, browser and loop, on the practice sites."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.browser.state import state_path
from bot.practice import practice_server
from solver.modes import find_mode
from tests.overrides import loopback_selectors

ROOT = Path(__file__).parents[2]


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900)


def playdle(*arguments):
    return python("-m", "bot", *arguments)


@pytest.mark.browser
def test_practice_ends_with_the_board_and_the_share_text_and_keeps_no_state(home):
    result = playdle("play", "--practice", "--secret", "CRANE", "--pace", 0.02)
    assert result.returncode == 0, result.stderr
    assert "playdle practice" in result.stdout
    assert "[C][R][A][N][E]" in result.stdout
    assert result.stdout.strip().endswith("🟩🟩🟩🟩🟩")
    assert {path.name for path in home.glob("*")} <= {"cache"}
    assert not (home / "cache" / "words").exists()


@pytest.mark.browser
def test_doctor_loads_each_site_and_types_nothing(tmp_path, monkeypatch):
    with practice_server() as server:
        urls = {
            "wordle": server.url_for(find_mode("wordle"), pace=0.02),
            "quordle": server.url_for(find_mode("quordle"), pace=0.02, faults=["renamed_classes"]),
            "squardle": server.url_for(find_mode("squardle"), faults=["challenge"]),
        }
        override = loopback_selectors(tmp_path, urls)
        result = playdle("doctor", "wordle", "quordle", "--selectors", override, "--json")
        monkeypatch.setenv("PLAYDLE_DEADLINE", "5")  # A challenge is waited on until then.
        blocked = playdle("doctor", "squardle", "--selectors", override, "--json")
        assert not any(server.visit_of(url).taken for url in urls.values())
    findings = {f["check"]: f for f in map(json.loads, result.stdout.splitlines())}
    assert (result.returncode, blocked.returncode) == (0, 4)
    assert json.loads(blocked.stdout.splitlines()[-1])["check"] == "squardle"
    assert {key["key"]: key["rank"] for key in findings["quordle"]["keys"]}["quordle.tile"] == 2
    assert not state_path(find_mode("wordle"), as_me=False).exists()


def test_doctor_names_the_key_that_drifted_and_an_override_mends_it(tmp_path):
    html = (ROOT / "fixtures" / "quordle" / "won" / "page.html").read_text(encoding="utf-8")
    page, override = tmp_path / "page.html", tmp_path / "mine.yaml"
    page.write_text(html.replace('"Game Board ', '"Grid '), encoding="utf-8")
    broken = playdle("doctor", "quordle", "--file", page)
    assert broken.returncode == 3
    assert ["quordle.board", "MISSING"] in map(str.split, broken.stdout.splitlines())
    override.write_text("quordle:\n  board: '[aria-label^=\"Grid \"]'\n")
    assert playdle("doctor", "--file", page, "--selectors", override).returncode == 0


@pytest.mark.browser
def test_doctor_names_a_bad_notification_url_by_its_number(monkeypatch):
    monkeypatch.setenv("PLAYDLE_NOTIFY", "nosuch://TOKEN")
    result = playdle("doctor", "--no-sites")
    assert (result.returncode, "URL 1" in result.stdout) == (2, True)
    assert "TOKEN" not in result.stdout + result.stderr
