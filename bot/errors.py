"""The bot's failures, and the exit status of each."""

from enum import IntEnum

from solver.errors import InputError, PlaydleError


class SiteError(PlaydleError):
    """The bot could not reach, read or play a page.

    The message never quotes the page, which may hold the answer. `page_text` does, for a terminal
    and the failure folder.
    """

    def __init__(self, message: str, page_text: str = "") -> None:
        super().__init__(message)
        self.page_text = page_text
        self.sighted = ""  # the boards as sight last saw them, for the failure folder


class MarkupError(SiteError):
    """The page does not fit these selector keys."""

    def __init__(self, complaint: str, *keys: str, page_text: str = "") -> None:
        named = f" (selector key{'s' * (len(keys) > 1)} {', '.join(keys)})" if keys else ""
        super().__init__(f"{complaint}{named}.", page_text)
        self.keys = keys


class UnplayableError(SiteError):
    """Another attempt would fail in the same way, or could cost a guess."""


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
