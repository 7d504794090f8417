"""Any failure as a message that is safe for a notification or a scheduled log."""

import traceback
from pathlib import Path

from bot.errors import SiteError
from solver.errors import PlaydleError


def explained(error: Exception) -> Exception:
    """The text of an unexpected exception may quote the page, so it becomes `page_text`."""
    if isinstance(error, PlaydleError | OSError):
        return error
    frames = traceback.extract_tb(error.__traceback__)
    place = f" in {Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""
    failure = SiteError(f"playdle failed unexpectedly: {type(error).__name__}{place}.", str(error))
    failure.__cause__ = error
    return failure
