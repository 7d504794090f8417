"""Share texts amid text that is no chat that playdle knows. They are the user's, or in doubt."""

import re
from collections.abc import Iterator

from bot.history.chats.message import DATE
from bot.history.chats.repeats import Puzzle, puzzle_of
from bot.history.found import Found
from bot.history.shares import Share
from solver.errors import InputError

_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?"
_STAMP = re.compile(rf"\[?(?:(?:{DATE},? )?{_TIME}|{DATE})\]?", re.IGNORECASE)
_PUNCTUATION = " ,;-—[]()<>*:"
_NOT_A_PERSON = re.compile(r"\w*day|me|mine|\W*", re.IGNORECASE)
_REMARK = re.compile(r"[a-z ]+")  # such as "look:"
_LIKE_A_NAME = re.compile(r"[^\W\d]+(?: [^\W\d]+){0,2}")
_ADVICE = "Say whose results to take with --sender NAME."


def own_results(shares: list[Share]) -> list[Found]:
    """Refuses a text that looks like several people's."""
    above = [each for each in map(_name_above, shares) if not _NOT_A_PERSON.fullmatch(each[0])]
    names = sorted({name for name, is_marked in above if is_marked})
    # One bare word may be a remark. Over most of the shares, such words are names.
    unmarked = [name for name, _ in above if name.istitle() and _LIKE_A_NAME.fullmatch(name)]
    if len(set(unmarked)) > 1 and 2 * len(unmarked) > len(shares):
        names = sorted({*names, *unmarked})
    if len(names) > 1 or (names and not _REMARK.fullmatch(names[0])):
        raise InputError(
            f"It looks like a chat that playdle cannot read, with a share of {names[0]!r}. "
            + _ADVICE
        )
    finds = [share.found(1) for share in shares]
    firsts: dict[Puzzle, Found] = {}
    for found in finds:
        if entry := found.entry:
            first = firsts.setdefault(puzzle_of(entry), found)
            if first.entry and not first.entry.agrees_with(entry):
                raise InputError(
                    f"Lines {first.line} and {found.line} have different results for "
                    f"{entry.title}, so the text may be several people's. {_ADVICE}"
                )
    return finds


def named_results(shares: list[Share]) -> Iterator[Found]:
    """Each share under the name ahead of it. A run of shares has the name of the first."""
    sender = ""
    for share in shares:
        sender = _name_above(share)[0] or sender
        yield share.found(1, sender)


def _name_above(share: Share) -> tuple[str, bool]:
    """What may name the sender, and whether a colon or a time of day marks it as a name."""
    is_timed = False
    for line in reversed(share.introduction.splitlines()):
        is_timed |= bool(re.search(_TIME, line))
        name, colon, _ = f"{_STAMP.sub('', line).lstrip(_PUNCTUATION)} ".partition(": ")
        if re.search(r"\w", name):
            name = name if colon else name.replace('"', "")  # as in a CSV file
            return name.strip(_PUNCTUATION), is_timed or bool(colon)
    return "", False
