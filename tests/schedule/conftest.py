"""Stand-ins for the schedulers' tools and for playdle, so that no test installs a real job."""

import json
import os
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.schedule import job, launchd

AWKWARD = """a b%h 5% 'q' "d" $HOME ${X} `id` \\\\n\\% é&<;#"""

CRONTAB = """\
[ -e "$TOOLS/refuse" ] && { echo "you are not allowed to use this program" >&2; exit 1; }
if [ "$1" = - ]; then cat > "$TOOLS/table"
elif [ -e "$TOOLS/table" ]; then cat "$TOOLS/table"
else echo "no crontab for you" >&2; exit 1; fi
"""
MANAGER = """\
echo "${0##*/} $*" >> "$TOOLS/calls"
active="$TOOLS/${0##*/}.active"
case " $* " in
  *" restart "*|*" bootstrap "*|*" /Create "*)
    [ -e "$TOOLS/refuse" ] && { echo "no room" >&2; exit 1; }
    [ -e "$TOOLS/refuse-once" ] && { rm "$TOOLS/refuse-once"; echo "no room" >&2; exit 1; }
    [ "$1" = /Create ] && cat "$5" > "$TOOLS/task.xml"
    : > "$active";;
  *" disable "*|*" bootout "*|*" /Delete "*) rm -f "$active";;
  *" is-active "*|*" print "*|*" /Query "*) [ -e "$active" ];;
esac
"""
# As on macOS: after `bootout`, the job still shows for two calls, and `bootstrap` fails for four.
SLOW_LAUNCHCTL = """\
left=$(cat "$TOOLS/left" 2>/dev/null || echo 0)
[ "$left" -gt 0 ] && echo $((left - 1)) > "$TOOLS/left"
case $1 in
  bootout) rm -f "$TOOLS/loaded"; echo 4 > "$TOOLS/left"; exit 36;;
  print) [ -e "$TOOLS/loaded" ] || [ "$left" -gt 2 ];;
  bootstrap) [ "$left" -gt 0 ] && exit 5; cat "$3" > "$TOOLS/loaded";;
esac
"""
RECORDER = """\
import json, os, sys
with open({calls!r}, "a") as file:
    print(json.dumps([sys.argv[1:], dict(os.environ)]), file=file)
"""


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}")
    path.chmod(0o755)


@pytest.fixture(autouse=True)
def tools(tmp_path, monkeypatch):
    folder = tmp_path / "tools"
    write_program(folder / "crontab", CRONTAB)
    for name in ("systemctl", "launchctl", "schtasks"):
        write_program(folder / name, MANAGER)
    monkeypatch.setenv("TOOLS", str(folder))
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return folder


@pytest.fixture
def slow_launchd(tools, monkeypatch):
    write_program(tools / "launchctl", SLOW_LAUNCHCTL)
    monkeypatch.setattr(launchd, "_POLL_SECONDS", 0)


@pytest.fixture
def awkward_home(tmp_path, monkeypatch, home):
    folder = tmp_path / AWKWARD / "state"
    monkeypatch.setenv("PLAYDLE_HOME", str(folder))
    return folder


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """Puts a recorder in playdle's place, at an awkward path. Call it for what was run."""
    calls, recorder = tmp_path / "runs", tmp_path / "recorder.py"
    recorder.write_text(RECORDER.format(calls=str(calls)))
    program = tmp_path / AWKWARD / "playdle"
    write_program(program, f'exec "{sys.executable}" "{recorder}" "$@"')
    monkeypatch.setattr(job, "_program", lambda: (str(program),))
    return lambda: [json.loads(line) for line in calls.read_text().splitlines()]


@pytest.fixture
def schedule():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, ["schedule", *arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
