"""Any failure as a message that is safe for a notification or a scheduled log."""

import traceback
from pathlib import Path

from bot.errors import SiteError
from solver.errors import InputError, PlaydleError
from solver.strategies.failure import StrategyError


def quote_in(error: BaseException) -> str:
    """What was kept out of the message, for a person at a terminal."""
    if isinstance(error, SiteError):
        return error.page_text
    return error.__cause__.quote if isinstance(error.__cause__, StrategyError) else ""


def explained(error: Exception) -> Exception:
    """The text of an unexpected exception may quote the page, and a strategy's the answer."""
    if isinstance(error, StrategyError) and error.quote:
        unquoted = InputError(f"{error.summary}.")
        unquoted.__cause__ = error
        return unquoted
    if isinstance(error, PlaydleError | OSError):
        return error
    frames = traceback.extract_tb(error.__traceback__)
    place = f" in {Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""
    failure = SiteError(f"playdle failed unexpectedly: {type(error).__name__}{place}.", str(error))
    failure.__cause__ = error
    return failure
