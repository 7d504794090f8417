"""Notifications through Apprise. Their URLs are credentials, and never logged."""

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from pydantic import SecretStr

from bot.settings import Settings
from bot.support.files import write_atomically
from bot.support.offline import is_loopback
from bot.support.paths import data_dir

if TYPE_CHECKING:
    from apprise import Apprise

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 30
_REMEMBERED = 2_000
_LOCAL_SCHEMES = ("json", "form", "xml")  # Other services may call a host that the URL omits.


@dataclass(frozen=True)
class Message:
    subject: str  # two messages with the same subject are the same news
    text: str
    is_failure: bool = False


def service_for(url: SecretStr) -> "Apprise | None":
    """None if Apprise does not understand the URL."""
    from apprise import Apprise  # slow to import

    service = Apprise()
    return service if service.add(url.get_secret_value()) else None


def deliver(url: SecretStr, messages: Sequence[Message], settings: Settings) -> str | None:
    """Send the messages as one. Returns why that failed, if it did."""
    address = url.get_secret_value()
    if settings.offline and not (
        is_loopback(address) and urlsplit(address).scheme in _LOCAL_SCHEMES
    ):
        return "`offline` is on"
    service = service_for(url)
    if service is None:
        return "Apprise does not understand it"
    failed = any(message.is_failure for message in messages)
    result = service.notify(
        "\n\n".join(message.text for message in messages),
        title="playdle needs a look" if failed else "playdle",
        notify_type="failure" if failed else "success",
        body_format="text",
        timeout=_TIMEOUT_SECONDS,
    )
    return None if result else "the service did not take the message"


def recipients(settings: Settings) -> dict[str, SecretStr]:
    """Each URL by a name that is safe to print."""
    lists = {"notify": settings.notify, "notify_failures": settings.notify_failures}
    return {
        f"`{key}` URL {number}": url
        for key, urls in lists.items()
        for number, url in enumerate(urls, start=1)
    }


def _is_for(url: SecretStr, message: Message, settings: Settings) -> bool:
    if message.is_failure:
        return url in (settings.notify_failures or settings.notify)
    return url in settings.notify and settings.notify_on == "always"


def send(messages: Sequence[Message], settings: Settings, *, once: bool) -> None:
    """With `once`, each service hears each subject once: a later run sends only what it missed."""
    sent = _sent_before() if once else []
    for name, url in recipients(settings).items():
        wanted = {_receipt(url, m): m for m in messages if _is_for(url, m, settings)}
        news = {receipt: message for receipt, message in wanted.items() if receipt not in sent}
        if not news:
            continue
        if problem := deliver(url, list(news.values()), settings):
            log.warning("Nothing was sent to %s: %s.", name, problem)
            continue
        sent += news
        if once:
            with suppress(OSError):
                write_atomically(data_dir() / "notified.json", json.dumps(sent[-_REMEMBERED:]))


def _receipt(url: SecretStr, message: Message) -> str:
    return sha256(f"{url.get_secret_value()} {message.subject}".encode()).hexdigest()[:16]


def _sent_before() -> list[str]:
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((data_dir() / "notified.json").read_bytes()):
            case [*receipts]:
                return receipts
    return []
