"""A short soak, and that a long one would meet every case."""

import subprocess
import sys
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest

from solver.modes import all_modes
from tests.practice.helpers import WORDLE


@pytest.fixture
def script(monkeypatch, pytestconfig):
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "scripts")
    return import_module


@pytest.mark.browser
def test_the_short_soak_keeps_every_promise(pytestconfig):
    command = [sys.executable, "scripts/soak.py", "--games", "4", "--jobs", "1"]
    command += ["--sites", "wordle", "quordle", "squardle"]
    command += ["--faults", "late_row", "dropped_guess", "redesign", "outage"]
    result = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "| **All games** | 4 | 3 | 0 | 1 | 0 |" in result.stdout


def test_500_games_meet_every_case_on_every_site(script):
    plans = script("soak_plans")
    rounds = script("soak").enough_rounds(plans.rounds(Random(1), all_modes(), plans.CASES), 500)
    met = {(m.game, case) for _, plan in rounds for m in plan.cases for case in plan.cases[m]}
    assert met == {
        (mode.game, case)
        for mode in all_modes()
        for case in (*plans.site_of(mode).faults, plans.REDESIGN)
    }
    assert all(plan.is_recoverable or not plan.mishap for _, plan in rounds)


@pytest.mark.parametrize(
    ("faults", "spent", "claimed", "kept"),
    [
        ([], 3, 2, True),
        ([], 3, 1, False),
        (["no_colours"], 1, 0, True),
        (["no_colours"], 2, 2, False),
    ],
)
def test_a_second_unread_guess_breaks_a_promise(script, server, faults, spent, claimed, kept):
    words = ["crane", "moist", "fjord"]
    visit = server.visit_of(server.url_for(WORDLE, ["abbey"], played=words[:spent], faults=faults))
    run = SimpleNamespace(results=[{"game": "wordle", "mode": "daily", "guesses": words[:claimed]}])
    promise = script("soak_promises").PROMISES["At most one guess of a puzzle is spent unread"]
    assert promise(SimpleNamespace(visits={WORDLE: visit}, runs=[run]), WORDLE) is kept
