"""Pings for a service in the style of healthchecks.io. The URL is a credential: never log it."""

import logging
import time
from http import HTTPStatus
from http.client import HTTPException, InvalidURL
from typing import Literal
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

from bot.settings import Settings
from bot.support.offline import is_loopback

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 10
_PAUSE_SECONDS = (1, 3, 9)  # before each retry
_PASSING_REFUSALS = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def heartbeat(event: Literal["start", "success", "fail"], settings: Settings) -> None:
    if not settings.heartbeat:
        return
    url = settings.heartbeat.get_secret_value()
    if settings.offline and not is_loopback(url):
        log.warning("The heartbeat was not sent: `offline` is on.")
        return
    for pause in (*_PAUSE_SECONDS, None):
        try:
            parts = urlsplit(url)
            path = parts.path if event == "success" else f"{parts.path.rstrip('/')}/{event}"
            urlopen(parts._replace(path=path).geturl(), timeout=_TIMEOUT_SECONDS).close()
            return
        except (OSError, ValueError, HTTPException) as error:
            if pause is None or not _may_pass(error):
                cause = getattr(error, "code", type(error).__name__)  # Its text may quote the URL.
                log.warning("The heartbeat was not sent (%s).", cause)
                return
            time.sleep(pause)


def _may_pass(error: Exception) -> bool:
    if isinstance(error, HTTPError):
        return error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code in _PASSING_REFUSALS
    return not isinstance(error, ValueError | InvalidURL)
