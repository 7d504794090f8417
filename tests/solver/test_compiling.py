"""Each test runs a copy of the solver in new processes, as an install would be run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bot
import solver
from solver.kernel_files import KernelFiles
from solver.modes import MODES, unnamed_mode
from solver.warm_up import start_warming_up

COMPILING = "First run: compiling the solver"
SCORE_CRANE = """
import logging
from solver import Solver, reply_table
logging.basicConfig(level=logging.INFO)
print(reply_table.reply_table(Solver(answers=["crane"]).lexicon, [0]).item())
"""


@pytest.fixture
def install(tmp_path):
    for package in (bot, solver):
        source, caches = Path(package.__file__).parent, shutil.ignore_patterns("__pycache__")
        shutil.copytree(source, tmp_path / "install" / source.name, ignore=caches)
    return tmp_path / "install"


def score_crane(install, home, imports="import bot"):
    """The reply, and whether it had to be compiled."""
    done = subprocess.run(
        [sys.executable, "-c", imports + SCORE_CRANE],
        env={"PLAYDLE_HOME": str(home)},
        cwd=install,
        capture_output=True,
        text=True,
        check=True,
    )
    return int(done.stdout), COMPILING in done.stderr


def test_code_is_kept_in_the_cache_folder_until_an_inlined_file_changes(install, home):
    assert score_crane(install, home) == (242, True)
    assert score_crane(install, home) == (242, False)
    assert len(list(home.glob("cache/kernels/*/*"))) == 1
    scoring = install / "solver/scoring.py"
    scoring.write_text(scoring.read_text().replace("reply * 3 + exact", "reply + exact"))
    assert score_crane(install, home) == (10, True)


def test_the_solver_alone_runs_with_nowhere_to_write(install, home):
    (install / "solver/__pycache__").touch()  # Unlike a folder's mode, this stops root too.
    assert score_crane(install, home, imports="") == (242, True)
    assert not home.exists()


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return KernelFiles()


@pytest.mark.parametrize("kept", [0, 10, 32, -1])
@pytest.mark.parametrize("added", [b"", b"?"])
def test_a_damaged_file_is_a_miss_and_is_written_again(files, kept, added):
    files.write("kernel", b"code")
    path = files.folder / "kernel"
    path.write_bytes(path.read_bytes()[:kept] + added)
    assert files.read("kernel") is None
    files.write("kernel", b"code")
    assert files.read("kernel") == b"code"


def test_only_versions_that_nothing_has_used_for_long_are_pruned(files):
    used, unused, foreign = (files.folder.with_name(n) for n in ("source-1", "source-2", "other"))
    older_install = KernelFiles()
    older_install.folder = used
    older_install.write("kernel", b"old")
    for folder in (used, unused, foreign):
        folder.mkdir(exist_ok=True)
        os.utime(folder, (0, 0))
    assert older_install.read("kernel") == b"old"
    files.write("kernel", b"new")
    assert set(files.folder.parent.iterdir()) == {files.folder, used, foreign}


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_warming_up_readies_the_kernels_of_every_mode():
    from solver.best.playout import _play
    from solver.best.tree import cost_of

    start_warming_up([*MODES, unnamed_mode(32, 37)]).join()
    assert len(_play.signatures) == len(cost_of.signatures) == 1
