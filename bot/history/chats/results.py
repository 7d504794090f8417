"""Give each share text in a chat to the sender of its message."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cached_property, partial

from bot.history.chats.message import Chat, Message
from bot.history.chats.names import Senders, bare
from bot.history.chats.recap import is_recap, read_recap
from bot.history.found import Found
from bot.history.shares import Share, ShareFinder
from bot.support.dates import parse_dates
from solver.errors import InputError

QUOTED = "It is quoted or forwarded, so it is not its sender's."
_QUOTE_TO_THE_END = re.compile(r"^>>>", re.MULTILINE)
_QUOTED_LINE = re.compile(r"^ ?>(?:[ >][^\n]*|[^\w\n<]*)\Z", re.MULTILINE)
_LABEL = re.compile(r"^([^\n:]{1,60}?)(?:['\u2019]s)?:\W*\Z", re.MULTILINE)
_OWNER = re.compile(
    r"^(?!(?:\w*day|tonight|t?here|it|that|let)['\u2019])(\w+)['\u2019]s\W*\Z", re.MULTILINE | re.I
)


class ChatResults:
    def __init__(self, chat: Chat, senders: Senders, finder: ShareFinder) -> None:
        self._chat, self._senders, self._finder = chat, senders, finder

    def __iter__(self) -> Iterator[Found]:
        for message in self._chat.messages:
            for found in self._results(message.quoting_from(_QUOTE_TO_THE_END)):
                yield found if self._chat.has_lines else replace(found, line=message.line)

    def _results(self, message: Message) -> Iterator[Found]:
        if is_recap(message.text):
            yield from read_recap(message, self._day_of(message), self._senders.shared)
        sender = self._senders.of(message)
        for share in self._finder.find(message.text, partial(self._day_of, message)):
            found = share.found(message.line, sender, self._doubt(share, message, sender))
            yield replace(found, is_labelled=True) if _LABEL.search(share.introduction) else found
        if message.quoted:
            line = message.line + message.text.count("\n")
            for share in self._finder.find(message.quoted):
                yield share.found(line, sender, QUOTED)

    def _doubt(self, share: Share, message: Message, sender: str | None) -> str | None:
        if not share.entry:
            return None
        if message.is_bot:
            return "A bot sent it, so its player is unknown."
        if not sender:
            return "Its message does not show its sender."
        if _QUOTED_LINE.search(share.introduction):
            return QUOTED
        label = _LABEL.search(share.introduction)
        if label and bare(label[1]) != bare(sender) and bare(label[1]) in self._bare_names:
            return "It has another sender's name before it, so it may be theirs."
        owner = _OWNER.search(share.introduction)
        if owner and bare(owner[1]) not in map(bare, sender.split()):
            return "The words before it say that it is someone else's."
        return None

    @cached_property
    def _bare_names(self) -> set[str]:
        return set(map(bare, self._senders.names))

    def _day_of(self, message: Message) -> date | None:
        return self._days.get(message.date)

    @cached_property
    def _days(self) -> dict[str, date | None]:
        """Empty if no date in the chat tells the day from the month."""
        texts = list({message.date for message in self._chat.messages})
        try:
            return dict(zip(texts, parse_dates(texts), strict=True))
        except InputError:
            return {}
