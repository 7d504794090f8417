"""The workflow's own shell steps, run against a git repository on disk."""

import os
import shutil
import subprocess
import sysconfig
from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml

from bot.history.store import find_game, save_game
from bot.records import GameRecord
from solver.boards import BoardsPosition
from solver.modes import find_mode

WORKFLOW = Path(__file__).parents[2] / "docs/recipes/github-actions.yml"
WORDLE = find_mode("wordle")

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["bash", "git", "openssl"])), reason="needs bash, git and openssl"
)


def git(*arguments):
    return subprocess.run(["git", *arguments], check=True, capture_output=True).stdout


def run_step(name, folder, passphrase="open sesame"):
    job = yaml.safe_load(WORKFLOW.read_text())["jobs"]["play"]
    script = next(step["run"] for step in job["steps"] if step.get("name") == name)
    environment = os.environ | {
        "STATE_BRANCH": job["env"]["STATE_BRANCH"],
        "STATE_PASSPHRASE": passphrase,
        "PATH": f"{sysconfig.get_path('scripts')}:{os.environ['PATH']}",
        "TMPDIR": str(folder.parent),
    }
    command = ["bash", "-eo", "pipefail", "-c", script]
    return subprocess.run(command, cwd=folder, env=environment).returncode


def store(word, day):
    number = WORDLE.calendar.number_on(day)
    save_game(GameRecord(BoardsPosition.scored(WORDLE, [word], [word]), number, day, (word,)))
    return number


def test_the_workflow_keeps_todays_game_without_publishing_it(tmp_path, home):
    origin, checkout = tmp_path / "origin", tmp_path / "checkout"
    git("init", "--bare", origin)
    git("clone", origin.as_uri(), checkout)
    assert run_step("Restore the history", checkout, passphrase="") != 0
    assert run_step("Restore the history", checkout) == 0
    store("older", date.today() - timedelta(days=9))
    today = store("fresh", date.today())
    assert run_step("Save the history", checkout) == 0

    published = git("-C", origin, "archive", "playdle-state").lower()
    assert b"older" in published
    assert b"fresh" not in published

    shutil.rmtree(home)
    assert run_step("Restore the history", checkout, passphrase="wrong") != 0
    assert run_step("Restore the history", checkout) == 0
    assert find_game(WORDLE, today, "bot").answers == ("fresh",)


def test_the_workflow_keeps_failure_folders_encrypted(tmp_path, home):
    assert run_step("Encrypt the failure folders", tmp_path) == 0
    (home / "failures").mkdir(parents=True)
    (home / "failures" / "error.txt").write_text("fresh")
    assert run_step("Encrypt the failure folders", tmp_path) == 0
    decrypt = "openssl enc -d -aes-256-cbc -pbkdf2 -k 'open sesame' -in failures.tgz.enc | tar -xzO"
    assert subprocess.check_output(decrypt, shell=True, cwd=tmp_path) == b"fresh"
