"""Text from the solver page's field, in any notation of the manual, as words and colours."""

import re

from bot.history.shares import Share, ShareFinder
from bot.web.page_data import Json
from solver.errors import InputError
from solver.modes import Mode
from solver.notation import boards, is_reply_text, regroup, squardle
from solver.notation.fields import fields_of
from solver.scoring import digits_of

# In `suggest` a bare word is qordle's notation for all grey. Here its colours are still to come.
_BARE_WORD = re.compile(r"[A-Za-z][a-z]{4}|[A-Z]{5}")


def read_pasted(mode: Mode, text: str) -> Json:
    """The `turns`, and the rows of any `share` text that follows them."""
    if share := share_in(text):
        rows = _rows_of(mode, share)
        return {"turns": _read_turns(mode, share.introduction), "share": rows}
    if not (turns := _read_turns(mode, text)):
        raise InputError("Type a word of five letters.")
    return {"turns": turns}


def share_in(text: str) -> Share | None:
    """The first share text that has its heading."""
    return next((share for share in ShareFinder().find(text) if share.title), None)


def _rows_of(mode: Mode, share: Share) -> list[list[str]]:
    if not share.entry:
        raise InputError(f"Cannot use this share text. {share.problem}")
    if mode.words > 1 or share.entry.mode.words > 1 or not share.entry.squares:
        raise InputError("This share text lacks the turns. Type each word and its colours.")
    return _colours_alone(mode, share.entry.squares)


def _read_turns(mode: Mode, text: str) -> list[Json]:
    """Each turn's `word`, or None for colours alone, and its `lines`: five colours, or None."""
    turns = regroup(mode, [part for part in text.split() if fields_of(part)])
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
