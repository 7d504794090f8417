"""Notifications through Apprise, and a heartbeat. Their URLs are credentials, and never logged."""

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from http.client import HTTPException
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit
from urllib.request import urlopen

from pydantic import SecretStr

from bot.settings import Settings
from bot.support.files import write_atomically
from bot.support.offline import is_loopback
from bot.support.paths import data_dir

if TYPE_CHECKING:
    from apprise import Apprise

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 10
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
        timeout=3 * _TIMEOUT_SECONDS,
    )
    return None if result else "the service did not take the message"


def send(messages: Sequence[Message], settings: Settings, *, once: bool) -> None:
    """With `once`, each service hears each subject once: a later run sends only what it missed."""
    wanted = [m for m in messages if m.is_failure or settings.notify_on == "always"]
    sent = _sent_before() if once else []
    for number, url in enumerate(settings.notify, start=1):
        news = {key: m for m in wanted if (key := _receipt(url, m)) not in sent}
        if not news:
            continue
        if problem := deliver(url, list(news.values()), settings):
            log.warning("Nothing was sent to `notify` URL %d: %s.", number, problem)
        elif once:
            sent += news
            with suppress(OSError):
                write_atomically(data_dir() / "notified.json", json.dumps(sent[-_REMEMBERED:]))


def _receipt(url: SecretStr, message: Message) -> str:
    return sha256(f"{url.get_secret_value()} {message.subject}".encode()).hexdigest()[:16]


def _sent_before() -> list[str]:
    with suppress(OSError, ValueError):
        match json.loads((data_dir() / "notified.json").read_bytes()):
            case [*receipts]:
                return receipts
    return []


def heartbeat(event: Literal["start", "success", "fail"], settings: Settings) -> None:
    if not settings.heartbeat:
        return
    url = settings.heartbeat.get_secret_value()
    if settings.offline and not is_loopback(url):
        log.warning("The heartbeat was not sent: `offline` is on.")
        return
    try:
        parts = urlsplit(url)
        path = parts.path if event == "success" else f"{parts.path.rstrip('/')}/{event}"
        urlopen(parts._replace(path=path).geturl(), timeout=_TIMEOUT_SECONDS).close()
    except (OSError, ValueError, HTTPException) as error:
        # The error's own text may quote the URL.
        log.warning(
            "The heartbeat was not sent (%s).", getattr(error, "code", type(error).__name__)
        )
