"""Each job, read back or run, starts the same command in the same state, from awkward paths."""

import os
import plistlib
import re
import shutil
import subprocess
import sys
import zoneinfo
from unittest.mock import patch
from xml.etree import ElementTree

import pytest

from bot.run.job_secrets import restore_job_secrets
from bot.schedule.job import secrets_path
from bot.schedule.manage import SCHEDULERS, installed
from bot.settings import load_settings

PLAY = ["play", "--scheduled", "--practice"]


@pytest.fixture
def install(schedule, awkward_home, runs, monkeypatch):
    monkeypatch.setenv("TZ", "Pacific/Auckland")
    monkeypatch.setenv("PLAYDLE_SANDBOX", "no")

    def install(name):
        schedule("install", "--practice", "--scheduler", name, "--at", "7:05,19:35")
        return SCHEDULERS[name].paths()

    return install


def assert_same_state(environment, home):
    assert environment["PLAYDLE_HOME"] == str(home)
    assert environment["TZ"] == "Pacific/Auckland"
    assert environment["PLAYDLE_SANDBOX"] == "False"


def test_cron(install, tools, runs, awkward_home):
    install("cron")
    *when, command = (tools / "table").read_text().split(" ", 5)
    assert when == ["5,35", "*", "*", "*", "*"]
    assert not re.search(r"(?<!\\)%|\\\\", command)
    subprocess.run(["/bin/sh", "-c", command.replace(r"\%", "%")], env={}, check=True)
    (check, _), (play, environment) = runs()
    assert (check, play) == (["schedule", "due", "07:05", "19:35"], PLAY)
    assert_same_state(environment, awkward_home)


def test_a_job_keeps_the_network_settings_and_shows_no_secret(
    schedule, runs, home, tmp_path, monkeypatch
):
    secrets = {
        "https_proxy": "http://me:hunter2@127.0.0.1:3128",
        "PLAYDLE_NOTIFY": "json://127.0.0.1/hunter2",
        "PLAYDLE_SITES": "mine:\n  url: http://127.0.0.1/",
    }
    plain = {
        "HTTP_PROXY": "http://127.0.0.1:3128",
        "no_proxy": "::1",
        "PLAYDLE_GAMES": "mine wordle",
    }
    monkeypatch.chdir(tmp_path)
    for name, value in (secrets | plain | {"SSL_CERT_FILE": "ca.pem"}).items():
        monkeypatch.setenv(name, value)
    schedule("install", "--scheduler", "cron")
    assert "hunter2" not in (home / "schedule/play.sh").read_text()
    assert secrets_path().stat().st_mode & 0o077 == 0
    subprocess.run(["/bin/sh", home / "schedule/play.sh"], env={}, check=True)
    with patch.dict(os.environ, runs()[-1][1], clear=True):
        restore_job_secrets()
        assert (secrets | plain).items() <= os.environ.items()
        assert os.environ["SSL_CERT_FILE"] == str(tmp_path / "ca.pem")
    schedule("remove")
    assert not secrets_path().exists()


def test_an_own_strategy_is_found_from_any_folder(schedule, tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("from solver.strategies.best import Best as Mine")
    schedule("install", "--scheduler", "cron", "--strategy", "mine.py:Mine")
    assert installed().command[-1] == f"{tmp_path / 'mine.py'}:Mine"
    (home / "settings.yaml").write_text("strategy: mine.py:Mine")
    assert load_settings().strategy == f"{home / 'mine.py'}:Mine"


def test_cron_plays_only_when_due(schedule, home):
    schedule("install", "--practice", "--scheduler", "cron")
    subprocess.run(["/bin/sh", home / "schedule/play.sh"], env={}, check=True)
    assert (home / "schedule/play.log").read_text() == ""
    (home / "schedule/last-start").write_text("2020-01-01T00:00:00")
    schedule("due", "07:00")


def test_systemd(install):
    service, timer = install("systemd")
    assert r"""b%%h 5%% 'q' \"d\" $HOME ${X} `id` \\\\n\\%% é&<;#/state""" in service.read_text()
    assert r"""\"d\" $$HOME $${X} `id`""" in service.read_text()
    assert "SuccessExitStatus=1\n" in service.read_text()
    assert "Persistent=true" in timer.read_text()
    if "Pacific/Auckland" in zoneinfo.available_timezones():
        assert "OnCalendar=*-*-* 19:35 Pacific/Auckland\n" in timer.read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_units(install):
    paths = install("systemd")
    result = subprocess.run(["systemd-analyze", "verify", *paths], capture_output=True, text=True)
    assert result.returncode == 0
    assert "playdle" not in result.stderr


def test_launchd(install, awkward_home):
    agent = plistlib.loads(install("launchd")[0].read_bytes())
    assert agent["ProgramArguments"] == list(installed().command)
    assert agent["StartCalendarInterval"] == [{"Hour": 7, "Minute": 5}, {"Hour": 19, "Minute": 35}]
    assert_same_state(agent["EnvironmentVariables"], awkward_home)


def test_windows(install, tools, runs, tmp_path, monkeypatch):
    home = tmp_path / "R&D's 5% <é>"
    monkeypatch.setenv("PLAYDLE_HOME", str(home))
    (script,) = install("windows")
    task = ElementTree.parse(tools / "task.xml")
    assert [e.text[-8:] for e in task.iterfind(".//{*}StartBoundary")] == ["07:05:00", "19:35:00"]
    assert task.findtext(".//{*}StartWhenAvailable") == "true"
    assert task.findtext(".//{*}Arguments") == f'"{script}"'
    subprocess.run([sys.executable, script], env={}, check=True)
    ((play, environment),) = runs()
    assert play == PLAY
    assert_same_state(environment, home)


def test_windows_refuses_a_path_that_it_would_expand(schedule, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYDLE_HOME", str(tmp_path / "%TEMP%"))
    assert "%TEMP%" in schedule("install", "--scheduler", "windows", status=2)
    assert not SCHEDULERS["windows"].paths()[0].exists()
