"""Keep guesses and answers out of scheduled logs and notifications."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

MASK = "*****"
# The bot's messages write a puzzle's words in capitals. A path or a variable's name is no word.
_WORD_IN_CAPITALS = re.compile(r"(?<![\w/\\])[A-Z]{5}(?![\w/\\])")


def masked(text: str) -> str:
    return _WORD_IN_CAPITALS.sub(MASK, text)


class _Masking(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = masked(record.getMessage()), None
        return True


@contextmanager
def masking_logs() -> Iterator[None]:
    masking = _Masking()
    handlers = [h for package in ("bot", "solver") for h in logging.getLogger(package).handlers]
    for handler in handlers:
        handler.addFilter(masking)
    try:
        yield
    finally:
        for handler in handlers:
            handler.removeFilter(masking)
