"""Ask a site's JSON endpoints politely: paced, with no redirect, and no retry."""

import json
import math
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException
from time import monotonic, sleep
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from bot.errors import BlockedError, SiteError
from bot.settings import check_reachable

SECONDS_BETWEEN_REQUESTS = 0.5
_TIMEOUT_SECONDS = 10
_MOST_BYTES = 1_000_000


class SignInError(SiteError):
    """The site wants a cookie, or a better one."""


class _NoRedirects(HTTPRedirectHandler):
    """A redirect could lead to the current answer, or take the cookie elsewhere."""

    def redirect_request(self, *_: object) -> None:
        return None


@dataclass
class JsonClient:
    """One for each run, so that all of its requests share one pace."""

    deadline: float = math.inf  # an instant of `time.monotonic`
    _next_request: float = field(default=0.0, init=False)

    def get(self, url: str, cookie: str | None = None) -> Any:
        """The parsed reply, or None for HTTP 404. `cookie` is the header's value: `name=value`."""
        check_reachable(url)
        headers = {"User-Agent": "playdle"}
        if cookie:
            if not (cookie.isascii() and cookie.isprintable()):
                raise SignInError("The saved cookie is damaged.")
            headers["Cookie"] = cookie
        sleep(max(0, self._next_request - monotonic()))
        self._next_request = monotonic() + SECONDS_BETWEEN_REQUESTS
        try:
            return json.loads(self._read(Request(url, headers=headers)))
        except HTTPError as error:
            error.close()
            if error.code == HTTPStatus.NOT_FOUND:
                return None
            raise _error_for(url, error.code, bool(cookie)) from None
        except (OSError, HTTPException) as error:
            # An HTTPException quotes what the site sent, which could be an answer.
            cause = getattr(error, "reason", error) if isinstance(error, OSError) else "bad reply"
            raise SiteError(f"Cannot read {url}: {cause}.") from None
        except (ValueError, RecursionError):
            raise SiteError(f"{url} does not hold JSON.") from None

    def _read(self, request: Request) -> bytes:
        give_up = min(monotonic() + _TIMEOUT_SECONDS, self.deadline)
        if (seconds := give_up - monotonic()) <= 0:
            raise TimeoutError("out of time")
        body = b""
        with build_opener(_NoRedirects).open(request, timeout=seconds) as response:
            # In pieces, because the timeout starts again with each byte that arrives.
            while len(body) < _MOST_BYTES and (piece := response.read1(_MOST_BYTES)):
                if monotonic() > give_up:
                    raise TimeoutError("timed out")
                body += piece
        return body


def _error_for(url: str, status: int, sent_cookie: bool) -> SiteError:
    if status == HTTPStatus.UNAUTHORIZED or (sent_cookie and status == HTTPStatus.FORBIDDEN):
        return SignInError(f"{url} needs a sign-in (HTTP {status}).")
    if status in (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS):
        return BlockedError(f"The site refused {url} (HTTP {status}). Try later.")
    return SiteError(f"{url} gave HTTP {status}.")
