import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture
def playdle():
    """Runs a command that needs no browser, and checks its exit status."""

    def run(*arguments, paste=None, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), paste, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
