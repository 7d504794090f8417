"""Tell which program a chat is from, and read its messages."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain
from typing import Any

from bot.history.chats import discord, slack, telegram, whatsapp
from bot.history.chats.message import Chat, Message
from bot.history.documents import Document
from bot.history.tables import table_rows
from solver.errors import InputError

_TEXT_READERS = {header: app.read_text for app in (whatsapp, discord) for header in app.HEADERS}
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_SEARCHED = 200_000  # characters, for the first header
_JSON_START = re.compile(r'\s*(?:(?P<list>\[)\s*[{\]]|\{\s*")')
_IN_AN_OBJECT = ("messages.item", "chats.list.item.messages.item")


def is_json(start: str) -> bool:
    return bool(_JSON_START.match(start))


def read_chat(document: Document) -> Chat | None:
    """None if the document is not a chat."""
    start = document.text(_SEARCHED)
    if opening := _JSON_START.match(start):
        paths = ("item",) if opening["list"] else _IN_AN_OBJECT
        return next(filter(None, (_json_chat(document, path) for path in paths)), None)
    with document.open() as lines:
        if rows := table_rows(lines, discord.CSV_FIELDS, discord.CSV_FIELDS, has_prose=True):
            return Chat(document.name, list(discord.read_rows(rows)))
    if not (header := _first_header(_DIRECTION_MARKS.sub("", start))):
        return None
    messages = _TEXT_READERS[header](_DIRECTION_MARKS.sub("", document.text()), header)
    return Chat(document.name, list(map(_dated, messages) if document.is_fresh else messages))


def _first_header(text: str) -> re.Pattern[str] | None:
    """The form of the first message is the chat's. Any other was pasted into a message."""
    firsts = (next((m for m in each.finditer(text) if m["name"]), None) for each in _TEXT_READERS)
    first = min(filter(None, firsts), key=lambda match: match.start(), default=None)
    return first.re if first else None


def _dated(message: Message) -> Message:
    """Discord gives no date to the messages of the last two days."""
    days_ago = {"": 0, "Today": 0, "Yesterday": 1}.get(message.date)
    if days_ago is None:
        return message
    return replace(message, date=str(date.today() - timedelta(days_ago)))


def _json_chat(document: Document, path: str) -> Chat | None:
    items = document.json_items(path)
    first: Any = next(items, None)
    if not (read := _json_reader(first)):
        return None
    messages = []
    for number, fields in enumerate(chain([first], items), start=1):
        with expected_form(f"Message {number}"):
            messages.append(_checked(read(number, fields)))
    return Chat(document.name, messages, has_lines=False)


def _json_reader(first: Any) -> Callable[[int, dict[str, Any]], Message] | None:
    match first:
        case {"author": dict(), "content": _}:
            return discord.read_json
        case {"ts": _}:
            return slack.read_json
        case {"type": "message" | "service" | "unsupported"}:
            return telegram.read_json
    return None


def _checked(message: Message) -> Message:
    texts = message.name or "", message.text, message.date, message.account, message.quoted
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    return message


@contextmanager
def expected_form(what: str) -> Iterator[None]:
    try:
        yield
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise InputError(f"{what} is not in the form that its program exports.") from None
