"""One message of any chat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

DATE = r"\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}\.?"
# The half of the day can stand on either side, in any language: 8:05 p. m., 下午8:05.
TIME = r"[^\d\n\]]{0,12}?\d\d?(?:[:.]|\sh\s)\d\d(?:(?:[:.]|\smin\s)\d\d)?[^\d\n\]:-]{0,18}?"


@dataclass(frozen=True, slots=True)
class Message:
    line: int  # where its text starts; in a JSON chat, its number
    name: str | None  # the sender's; None where the chat does not show it
    text: str
    date: str = ""  # as the chat writes it
    account: str = ""  # the chat's own id for the sender
    is_bot: bool = False
    quoted: str = ""  # what it quotes or forwards, after its own text

    def quoting_from(self, mark: re.Pattern[str]) -> Self:
        """The message, with its text from the first `mark` on taken as someone else's."""
        if not (match := mark.search(self.text)):
            return self
        own, rest = self.text[: match.start()], self.text[match.start() :]
        return replace(self, text=own, quoted=rest + self.quoted)


@dataclass(frozen=True)
class Chat:
    source: str
    messages: list[Message]
    has_lines: bool = True  # False for JSON, whose messages are numbered


def split_messages(text: str, header: re.Pattern[str]) -> Iterator[Message]:
    """`header` has the groups `name` and `date`. Text above the first one has no sender."""
    name, date, start, line = None, "", 0, 1
    for match in header.finditer(text):
        yield Message(line, name, text[start : match.start()], date)
        line += text.count("\n", start, match.end())
        name, date, start = match["name"], match["date"] or "", match.end()
    yield Message(line, name, text[start:], date)
