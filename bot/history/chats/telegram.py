"""Telegram Desktop's result.json."""

from typing import Any

from bot.history.chats.message import Message


def read_json(number: int, fields: dict[str, Any]) -> Message:
    """A deleted account keeps its id, and has no name."""
    parts = fields.get("text") or ""
    own, quoted = "", ""
    for part in [parts] if isinstance(parts, str) else parts:
        if isinstance(part, str):
            own += part
        elif part["type"] == "blockquote":
            quoted += f"{part['text']}\n"
        else:
            own += part["text"]
    if _is_from_another(fields):
        own, quoted = "", own + quoted
    date, account = fields.get("date", "")[:10], str(fields.get("from_id", ""))
    return Message(number, fields.get("from"), own, date, account, quoted=quoted)


def _is_from_another(fields: dict[str, Any]) -> bool:
    """Only newer exports have the id that shows a forward to be of one's own message."""
    is_own = "forwarded_from_id" in fields and fields["forwarded_from_id"] == fields.get("from_id")
    return "forwarded_from" in fields and not is_own
