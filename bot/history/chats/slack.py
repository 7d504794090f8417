"""Slack's export: users.json, and a folder for each channel with a file for each day."""

import re
from collections.abc import Iterable
from datetime import date
from html import unescape
from typing import Any

from bot.history.chats.message import Message

USER_FILES = ("users.json", "org_users.json")
# The other kinds are notices, or repeat an edited, deleted or pinned message.
_SPOKEN = (None, "thread_broadcast", "me_message", "file_share", "bot_message")
_PHONE_LINK = re.compile(r"<tel:[^|<>]*\|([^<>]*)>")  # A puzzle's number can look like one.


def read_json(number: int, fields: dict[str, Any]) -> Message:
    """A message that is passed on is an attachment, and not part of the text."""
    subtype = fields.get("subtype")
    text = unescape(_PHONE_LINK.sub(r"\1", fields.get("text") or "")) if subtype in _SPOKEN else ""
    shared = (each for each in fields.get("attachments") or () if each.get("is_share"))
    return Message(
        number,
        _name_in(fields.get("user_profile") or {}),
        text,
        str(date.fromtimestamp(float(fields["ts"]))) if text else "",
        fields.get("user") or "",
        is_bot=subtype == "bot_message" or "bot_profile" in fields,
        quoted="\n".join(each.get("text", "") for each in shared),
    )


def user_names(users: Iterable[Any]) -> dict[str, str]:
    names = {user["id"]: _name_in(user.get("profile") or {}) or _name_in(user) for user in users}
    return {account: name for account, name in names.items() if name}


def _name_in(profile: dict[str, Any]) -> str | None:
    return profile.get("display_name") or profile.get("real_name") or profile.get("name")
