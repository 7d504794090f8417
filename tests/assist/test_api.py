import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import solver

DOCS = Path(__file__).parents[2] / "docs"


def test_the_documented_examples_run(page):
    result = doctest.testfile(str(DOCS / "python-api.md"), False, globs={"page": page})
    assert result.attempted and not result.failed


def test_every_public_name_loads_but_only_on_use():
    assert all(getattr(solver, name).__name__ == name for name in solver.__all__)
    assert not hasattr(solver, "nothing")
    code = "import sys, solver; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solver.Solver(answers=[]), "empty"),
        (lambda: solver.Solver(answers=["cat"]), "five letters"),
        (lambda: solver.Solver("quordle", answers=["crane"]).play("crane"), "4"),
        (lambda: solver.Solver(answers=["crane"]).play("slate"), "SLATE"),
        (lambda: solver.Solver(answers=["crane"]).suggest(top=0), "at least 1"),
    ],
)
def test_bad_arguments_are_input_errors(call, message):
    with pytest.raises(solver.InputError, match=message):
        call()
