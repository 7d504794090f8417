"""DiscordChatExporter's JSON, CSV and text, and text copied from Discord itself."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from bot.history.chats.message import DATE, TIME, Message, split_messages
from bot.history.tables import Numbered
from solver.errors import InputError

CSV_FIELDS = ("authorid", "author", "date", "content")
# The text is on the next line, unlike that of a WhatsApp notice, which starts the same.
_EXPORTED = re.compile(
    rf"^\[(?P<date>{DATE}),?\s{TIME}\] (?P<name>(?:(?!: )[^\n]){{1,50}}(?<!:))\n(?!\[{DATE})", re.M
)
# A badge, such as APP, puts the name and the time on lines of their own.
_BADGE = r"\n(?:APP|BOT|OP|\[\S{1,4}\],? *|Role icon, [^\n—]{1,100}?)"
_COPIED = re.compile(
    rf"^(?![^\n]*\d/\d\d?\*? +—)(?P<name>[^\n—]{{1,100}})(?:{_BADGE}){{0,3}}\n?[^\S\n]—[^\S\n]\n?"
    rf"(?=[^\n]*\d)(?P<date>{DATE}|[^\W\d][^\s\d]{{2,11}})?(?:,?{TIME})?(?:\n|\Z)",
    re.MULTILINE,
)
HEADERS = [_EXPORTED, _COPIED]
_DECORATION = re.compile(r"(?:#\d{4})?(?: \(pinned\))?$|Role icon, .*| ?\[\S{1,4}\],? *$")
_PASSED_ON = re.compile(r"^(?:\{Forwarded Message\}|\{Embed\}|Forwarded)$", re.MULTILINE)
# A copied reply starts with the first message on one line, above the reply's own header.
_REPLIED_TO = re.compile(
    r"^@[^\n]{1,40}\n(?=[^\n]*\d)(?=[^\n]*(?:[⬛⬜🟨🟩🟧\u20e3]|_square:))[^\n]*\n\Z", re.MULTILINE
)
_MENTION = re.compile(r"<@!?(\d+)>")
_EVERY_DELETED_ACCOUNT = "Deleted User"


def read_text(text: str, header: re.Pattern[str]) -> Iterator[Message]:
    for message in split_messages(text, header):
        if message.name:
            account = message.name.removesuffix(" (pinned)") if "#" in message.name else ""
            message = _with_plain_name(replace(message, account=account))
        if header is _COPIED:
            message = message.quoting_from(_REPLIED_TO)
        yield message.quoting_from(_PASSED_ON)


def read_rows(rows: Iterable[Numbered]) -> Iterator[Message]:
    for line, row in rows:
        if isinstance(row, str):
            raise InputError(f"Line {line} is not a whole message. {row}")
        message = Message(line, row["author"], row["content"], row["date"], row["authorid"])
        yield _with_plain_name(message)


def read_json(number: int, fields: dict[str, Any]) -> Message:
    author, text = fields["author"], fields.get("content") or ""
    if "<@" in text:  # The export was made without Markdown processing.
        names = {user["id"]: f"@{_shown(user)}" for user in fields.get("mentions", ())}
        text = _MENTION.sub(lambda mention: names.get(mention[1], mention[0]), text)
    message = Message(
        number,
        _shown(author),
        text,
        fields.get("timestamp", "")[:10],
        str(author.get("id", "")),
        bool(author.get("isBot")),
        quoted=(fields.get("forwardedMessage") or {}).get("content", ""),
    )
    return _with_plain_name(message)


def _shown(user: dict[str, Any]) -> str:
    name: str = user.get("nickname") or user["name"]
    return name


def _with_plain_name(message: Message) -> Message:
    name = _DECORATION.sub("", message.name or "").strip()
    if name == _EVERY_DELETED_ACCOUNT:
        return replace(message, name=None, account="")
    return message if name == message.name else replace(message, name=name)
