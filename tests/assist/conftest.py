import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.assist.samples import LISTS


@pytest.fixture(scope="session")
def list_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    (folder / "answers.txt").write_text("\n".join(LISTS.answers))
    (folder / "guesses.txt").write_text("\n".join(LISTS.accepted))
    return folder / "answers.txt", folder / "guesses.txt"


@pytest.fixture
def run(list_files):
    """Run a command on the small lists, unless it names its own, and type `lines` into it."""

    def run(*arguments, lines=(), env=None):
        if "--answers" not in arguments and arguments[0] != "strategies":
            arguments += ("--answers", list_files[0], "--guesses", list_files[1])
        typed = "".join(f"{line}\n" for line in lines)
        arguments = list(map(str, arguments))
        return CliRunner().invoke(main, arguments, typed, env, catch_exceptions=False)

    return run


@pytest.fixture
def suggest(run):
    def suggest(*arguments):
        result = run("suggest", *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return suggest
