import ast
from pathlib import Path

import solver

WORLDLY = {"bot", "playwright", "bs4", "flask", "urllib", "http", "socket", "sqlite3", "click"}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.split(".")[0]


def test_solver_imports_nothing_from_bot_or_the_world():
    files = Path(solver.__file__).parent.rglob("*.py")
    imports = {(path.name, package) for path in files for package in imported_packages(path)}
    assert ("lexicon.py", "numpy") in imports
    assert not [pair for pair in imports if pair[1] in WORLDLY]
