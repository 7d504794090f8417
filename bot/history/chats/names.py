"""Senders' names: telling them apart, finding the one that is meant, and masking phone numbers."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from bot.history.chats.message import Message
from solver.errors import InputError

_PHONE_NUMBER = re.compile(r"\+?\(?\d(?:[\s().\u2010-\u2015-]{0,2}\d){6,}")
_DIGITS_SHOWN = 3
_ID_SHOWN = 4
_MOST_LISTED = 20


def masked(name: str) -> str:
    """For anything that may be published: a phone number keeps only its last three digits."""
    return _PHONE_NUMBER.sub(
        lambda number: "…" + "".join(filter(str.isdecimal, number[0]))[-_DIGITS_SHOWN:], name
    )


class Senders:
    """One name for each account: its latest, with the end of its id if another has it too."""

    def __init__(self, messages: Iterable[Message], listed: Mapping[str, str]) -> None:
        latest: dict[str, str] = {}
        self.names: set[str] = set()
        for message in messages:
            if account := message.account:
                name = listed.get(account) or message.name or latest.get(account, account)
                latest[account] = name
            elif message.name:
                self.names.add(message.name)
        self.shared = {name for name, count in Counter(latest.values()).items() if count > 1}
        endings = Counter((name, account[-_ID_SHOWN:]) for account, name in latest.items())
        self._of_account = {}
        for account, name in latest.items():
            ending = account[-_ID_SHOWN:]
            mark = ending if endings[name, ending] == 1 else account
            self._of_account[account] = f"{name} ({mark})" if name in self.shared else name
        self.names.update(self._of_account.values())

    def of(self, message: Message) -> str | None:
        return self._of_account[message.account] if message.account else message.name


def bare(name: str) -> str:
    """Without capitals, spaces, punctuation and emoji, unless that is all there is."""
    return "".join(filter(str.isalnum, name.casefold())) or name.strip()


def find_sender(wanted: str, names: Collection[str]) -> str:
    """By the whole name. Capitals, spaces and emoji matter only where they tell two apart."""
    alike = [wanted] if wanted in names else [name for name in names if bare(name) == bare(wanted)]
    if len(alike) == 1:
        return alike[0]
    listed = sorted(alike or names)
    known = ", ".join(map(repr, listed[:_MOST_LISTED])) + ", ..." * (len(listed) > _MOST_LISTED)
    if alike:
        raise InputError(f"{wanted!r} could be any of {known}.")
    senders = f"The senders are {known}." if names else "The text shows no sender."
    raise InputError(f"No sender is called {wanted!r}. {senders}")
