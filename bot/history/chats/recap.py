"""The message in which Discord's Wordle app sums up the day before."""

import re
from collections.abc import Container, Iterator
from datetime import date, timedelta

from bot.history.chats.message import Message
from bot.history.entry import Entry, place_in_calendar
from bot.history.found import Found
from bot.history.possible import check_possible
from bot.history.shares.wordle import DAILY
from bot.records import ME
from solver.errors import InputError

TITLE = "The Wordle app's recap"
_OPENING = re.compile(r"Here are yesterday['\u2019]s results")
_RESULT = re.compile(r"(?:\W*|:\w+: ?)(?P<score>[1-6X])/6: *(?P<names>.+)")
_NEXT_NAME = re.compile(r"(?:^| )(?:@|(?=<@))")
_ESCAPE = re.compile(r"\\(?=\W|_)")
_UNRESOLVED = re.compile(r"<@.*|Unknown|unknown-user|Deleted User")


def is_recap(text: str) -> bool:
    return bool(_OPENING.search(text))


def read_recap(message: Message, day: date | None, shared_names: Container[str]) -> Iterator[Found]:
    """`day` is the message's. `shared_names` are those that two accounts have."""
    for offset, text in enumerate(message.text.splitlines()):
        if not (result := _RESULT.fullmatch(text.strip())):
            continue
        line = message.line + offset
        unmarked, *names = _NEXT_NAME.split(_ESCAPE.sub("", result["names"]))
        if unmarked:
            yield Found(line, None, "Its names have no @, so they cannot be told apart.", TITLE)
        for name in map(str.strip, names):
            try:
                if _UNRESOLVED.fullmatch(name) or name in shared_names:
                    raise InputError("It names a player who cannot be told from others.")
                yield Found(line, _entry(message, day, result["score"]), None, TITLE, name)
            except InputError as error:
                yield Found(line, None, str(error), TITLE)


def _entry(message: Message, day: date | None, score: str) -> Entry:
    if not (message.is_bot or message.name == DAILY.heading):
        raise InputError("The app did not send it, so its day is in doubt.")
    if not day or day == date.min:
        raise InputError("Its day is in doubt. Export the chat as JSON, which has full dates.")
    puzzle = place_in_calendar(DAILY, None, day - timedelta(1))
    if score == "X":
        entry = Entry(DAILY, ME, *puzzle, "lost", DAILY.budget)
    else:
        entry = Entry(DAILY, ME, *puzzle, "won", int(score))
    check_possible(entry, date.today())
    return entry
