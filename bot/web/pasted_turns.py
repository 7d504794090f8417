"""Text from the solver page's field, in any notation of the manual, as words and colours."""

import re

from bot.web.page_data import Json
from solver.errors import InputError
from solver.modes import Mode
from solver.notation import boards, is_reply_text, regroup, squardle
from solver.notation.fields import fields_of
from solver.scoring import digits_of

# In `suggest` a bare word is qordle's notation for all grey. Here its colours are still to come.
_BARE_WORD = re.compile(r"[A-Za-z][a-z]{4}|[A-Z]{5}")


def read_pasted(mode: Mode, text: str) -> list[Json]:
    """Each turn's `word`, or None for colours alone, and its `lines`: five colours, or None."""
    turns = regroup(mode, [part for part in text.split() if fields_of(part)])
    if not turns:
        raise InputError("Type a word of five letters.")
    return [_read_turn(mode, turn) for turn in turns]


def _read_turn(mode: Mode, text: str) -> Json:
    try:
        if is_reply_text(mode, text):
            return {"word": None, "lines": _colours_alone(mode, text)}
        if _BARE_WORD.fullmatch(word := text.rstrip(",:;")):
            return {"word": word.lower(), "lines": []}
        if text.isalpha() and len(text) != 5:
            raise InputError("A guess has five letters.")
        if mode.kind == "grid":
            word, *lines = squardle.split_turn(text)
            return {"word": word, "lines": lines}
        word, replies = boards.split_turn(text)
        return {"word": word, "lines": [None if r is None else [*digits_of(r)] for r in replies]}
    except InputError as error:
        raise InputError(f"Cannot read {text[:40]!r}. {error}") from None


def _colours_alone(mode: Mode, text: str) -> list[list[str]]:
    if mode.kind == "grid":
        raise InputError("Write the word before its hints.")
    fields = [field for field in fields_of(text) if field != boards.NO_REPLY]
    return [[*digits_of(boards.parse_reply(field))] for field in fields]
