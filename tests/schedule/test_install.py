"""Install, status and remove, against stand-ins for each scheduler's tool."""

import json
import os
from pathlib import Path

import pytest

from bot.run.status import note_run
from bot.schedule import describe_schedule, schedule_problems
from bot.schedule.manage import SCHEDULERS, choose_scheduler, installed

every_scheduler = pytest.mark.parametrize("name", SCHEDULERS)
OTHER_JOBS = b"MAILTO=me\n# caf\xe9\r\n\n5 4 * * * backup # playdle\n1 1 * * * playdle stats"


@every_scheduler
def test_install_status_and_remove(schedule, name):
    assert describe_schedule() is None
    schedule("install", "--scheduler", name, "--at", "6:00")
    schedule("install", "quordle", "--scheduler", name, "--at", "8:15,20:15")
    note_run(0, "all won", scheduled=True)
    status = schedule("status")
    assert f"{name}, daily at 08:15, 20:15" in status
    assert "play --scheduled quordle" in status
    assert "all won" in status
    assert describe_schedule().endswith(("08:15", "20:15"))

    assert name in schedule("remove")
    assert not SCHEDULERS[name].is_active()
    assert not any(path.exists() for path in SCHEDULERS[name].paths())
    assert "No job" in schedule("remove")
    assert "No job" in schedule("status")


@every_scheduler
def test_print_changes_nothing_and_holds_no_secret(schedule, name, tmp_path, monkeypatch):
    for key in ("NOTIFY", "HEARTBEAT", "CONNECT"):
        monkeypatch.setenv(f"PLAYDLE_{key}", "http://127.0.0.1/hunter2")
    before = set(tmp_path.rglob("*"))
    printed = schedule("install", "--scheduler", name, "--print")
    assert "--scheduled" in printed
    assert "hunter2" not in printed
    assert set(tmp_path.rglob("*")) == before


@every_scheduler
def test_a_refusal_leaves_the_earlier_files(schedule, name, tools):
    schedule("install", "wordle", "--scheduler", name)
    before = [path.read_text() for path in SCHEDULERS[name].paths()]
    (tools / "refuse").touch()
    assert "failed" in schedule("install", "quordle", "--scheduler", name, status=3)
    assert [path.read_text() for path in SCHEDULERS[name].paths()] == before
    assert installed().command[-1] == "wordle"


@pytest.mark.parametrize("name", ["launchd", "systemd"])
def test_a_refusal_loads_the_earlier_job_again(schedule, name, tools):
    schedule("install", "wordle", "--scheduler", name)
    (tools / "refuse-once").touch()
    schedule("install", "quordle", "--scheduler", name, status=3)
    assert (tools / "calls").read_text().splitlines()[-1].split()[1:3] in (
        ["bootstrap", f"gui/{os.getuid()}"],
        ["--user", "restart"],
    )
    assert SCHEDULERS[name].is_active()


def test_launchd_is_given_time_to_unload(schedule, tools, slow_launchd):
    for game in ("wordle", "quordle"):
        schedule("install", game, "--scheduler", "launchd")
    assert "quordle" in (tools / "loaded").read_text()


def test_other_cron_jobs_stay_byte_for_byte(schedule, tools):
    (tools / "table").write_bytes(OTHER_JOBS)
    schedule("install", "--scheduler", "cron")
    schedule("install", "--scheduler", "cron")
    assert (tools / "table").read_bytes().count(b"play.sh") == 1
    schedule("remove")
    assert (tools / "table").read_bytes() == OTHER_JOBS + b"\n"


def test_each_home_has_its_own_job(schedule, tools, tmp_path, monkeypatch):
    schedule("install", "--scheduler", "cron")
    first = (tools / "table").read_text()
    monkeypatch.setenv("PLAYDLE_HOME", str(tmp_path / "second"))
    schedule("install", "--scheduler", "cron")
    schedule("remove")
    assert (tools / "table").read_text() == first


def test_a_job_is_removed_after_its_state_is_deleted(schedule, tools, home, tmp_path):
    schedule("install", "--scheduler", "cron")
    home.rename(tmp_path / "bin")
    assert "cron" in schedule("remove")
    assert (tools / "table").read_text() == ""


def test_a_stopped_timer_is_reported_and_still_disabled(schedule, tools):
    schedule("install", "--scheduler", "systemd")
    (tools / "systemctl.active").unlink()
    assert "not active in systemd" in schedule("status", status=3)
    (tools / "refuse").touch()  # Nor may this user use cron.
    schedule("remove")
    assert "disable --now" in (tools / "calls").read_text()


def test_changing_scheduler_leaves_one_job(schedule):
    schedule("install", "--scheduler", "cron")
    schedule("install", "--scheduler", "systemd")
    assert [name for name, each in SCHEDULERS.items() if each.is_active()] == ["systemd"]


def test_a_silent_job_and_a_missing_program_are_reported(schedule, runs, home):
    schedule("install", "--scheduler", "cron")
    record = home / "schedule/installed.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"since": "2020-01-01T09:00"}))
    assert "No scheduled run has finished since 2020-01-01 09:00" in schedule("status", status=3)
    note_run(0, "by hand", scheduled=False)
    assert schedule_problems()
    for scheduled in (True, False, False):
        note_run(0, "all won", scheduled=scheduled)
    assert schedule_problems() == []
    Path(installed().command[0]).unlink()
    assert "is gone" in schedule("status", status=3)
    record.write_text("{")
    assert "damaged" in schedule("status", status=3)


@pytest.mark.parametrize(
    "options",
    [
        ["wordle", "--mode", "hard", "--strategy", "chain{frequency,position}"],
        ["quordle", "squardle", "--all", "--as-me"],
        ["--practice"],
    ],
)
def test_play_options_pass_through(schedule, options):
    schedule("install", "--scheduler", "cron", *options)
    program, *arguments = installed().command
    assert Path(program).is_absolute()
    assert arguments == ["play", "--scheduled", *options]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["wordle", "--mode", "chill"], "no mode 'chill'"),
        (["--all", "--mode", "hard"], "cannot go together"),
        (["--strategy", "bets"], "bets"),
        (["--selectors", "missing.yaml"], "missing.yaml"),
        (["octordle", "--mode", "sequence"], "is not known"),
        (["--at", "25:00"], "not a time"),
    ],
)
def test_mistakes_are_caught_before_installing(schedule, tools, options, cause):
    assert cause in schedule("install", "--scheduler", "cron", *options, status=2)
    assert not (tools / "table").exists()


def test_a_line_break_cannot_reach_a_job_file(schedule, tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYDLE_HOME", f"{tmp_path}/a\nb")
    assert "unprintable" in schedule("install", "--scheduler", "cron", status=2)


def test_a_missing_tool_is_named(schedule, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "`crontab` is missing" in schedule("install", "--scheduler", "cron", status=2)


@pytest.mark.parametrize(
    ("lingers", "cron_runs", "chosen"),
    [(False, True, "cron"), (True, True, "systemd"), (False, False, "systemd")],
)
def test_the_default_scheduler_is_one_that_outlasts_a_logout(
    tools, monkeypatch, lingers, cron_runs, chosen
):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("bot.schedule.systemd._is_lingering", lambda: lingers)
    if cron_runs:
        (tools / "systemctl.active").touch()
    assert choose_scheduler(None).name == chosen
