"""WhatsApp's exported text, and messages copied from it."""

import re
from collections.abc import Iterator

from bot.history.chats.message import DATE, TIME, Message, split_messages

# A notice, such as "Ana left", has no name. A tilde marks a sender who is not a contact.
_NAME = r"(?:(?:~\s?)?(?P<name>[^\n]{1,100}?):(?: |$))?"
_COPIED_DATE = rf"(?:{DATE}|\d\d?[-/.]\d\d?\.?)"
_ANDROID = rf"^(?P<date>{DATE})[,\u060c]?\s{TIME}(?:\s[-\u2013]|:)\s{_NAME}"
_ANDROID_CLOCK_FIRST = rf"^(?=\d){TIME},?\s(?P<date>{DATE})\s[-\u2013]\s{_NAME}"
_COPIED = rf"\[(?P<date>{_COPIED_DATE})[,\u060c]?\s{TIME}\]\s{_NAME}"
# Only an export has seconds, which tells its messages from those that were copied into one.
_IOS = rf"^(?=\[{DATE}[^\n\]]*\d[:.]\d\d[:.]\d\d){_COPIED}"
_WEB = rf"^\[{TIME},?\s(?P<date>{DATE})\]\s{_NAME}"
_FORMS = _ANDROID, _ANDROID_CLOCK_FIRST, _IOS, f"^{_COPIED}", _WEB
HEADERS = [re.compile(pattern, re.MULTILINE) for pattern in _FORMS]
# Someone pasted messages into their own, or passed one on.
_PASSED_ON = re.compile(
    rf"\[(?:{_COPIED_DATE},?\s{TIME}|{TIME},\s{DATE})\]\s(?=[^\n]{{1,100}}: )"
    r"|\A\[?Forwarded(?: many times)?(?:\]|\n)"
)


def read_text(text: str, header: re.Pattern[str]) -> Iterator[Message]:
    return (message.quoting_from(_PASSED_ON) for message in split_messages(text, header))
