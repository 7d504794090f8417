from tests.assist.conftest import list_files, run, suggest
from tests.history.conftest import playdle

__all__ = ["list_files", "playdle", "run", "suggest"]
