import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.words.knowledge import save_lists
from solver.modes import find_mode
from solver.words import WordLists
from tests.history.games import QUORDLE, SQUARDLE, SQUARDLE_WIN


@pytest.fixture
def playdle():
    """Runs a command that needs no browser, and checks its exit status."""

    def run(*arguments, paste=None, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), paste, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def small_lists(home, monkeypatch):
    """So few words that the solver is quick."""
    monkeypatch.setattr("bot.words.knowledge.fits_known_words", lambda lists: True)
    answers = frozenset(
        f"abbey batch catch hatch latch match patch watch {QUORDLE} {SQUARDLE}".split()
    )
    for game in ("wordle", "quordle", "squardle"):
        save_lists(find_mode(game), WordLists(answers, answers | {"clamp", *SQUARDLE_WIN.split()}))
