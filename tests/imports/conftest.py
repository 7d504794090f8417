import json

import pytest

from bot.history.store import load_entries
from tests.history.conftest import playdle

__all__ = ["playdle"]


@pytest.fixture
def imported(playdle):
    """Imports text, or a value as JSON. Gives each stored (player, puzzle, guess count)."""

    def run(chat, *options, status=0):
        paste = chat if isinstance(chat, str | bytes) else json.dumps(chat)
        result = playdle("import", *options, paste=paste, status=status)
        run.output = result.output
        return {(entry.player, entry.puzzle, entry.guess_count) for entry in load_entries()}

    return run
