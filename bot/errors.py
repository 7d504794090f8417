"""The bot's failures, and the exit status of each."""

from enum import IntEnum

from solver.errors import InputError, PlaydleError


class SiteError(PlaydleError):
    """The bot could not reach, read or play a page."""


class BlockedError(SiteError):
    """The site turned the bot away."""


class Status(IntEnum):
    DONE = 0
    LOST = 1
    USAGE = 2
    FAILED = 3
    BLOCKED = 4


def status_of(error: BaseException) -> Status:
    if isinstance(error, BlockedError):
        return Status.BLOCKED
    return Status.USAGE if isinstance(error, InputError) else Status.FAILED
