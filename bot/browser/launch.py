"""Start a browser or attach to one, and say what to do when that fails."""

import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserType, Error

from bot.browser.find import HOW_TO_INSTALL, NoBrowserError, install_bundled, installed_browsers
from bot.errors import SiteError
from bot.settings import Settings, check_reachable, load_settings
from bot.support.offline import LOOPBACK_HOSTS, host_of
from solver.errors import InputError

log = logging.getLogger(__name__)

_START_MILLISECONDS = 60_000
_COMPLAINT_LINES, _COMPLAINT_LENGTH = 2, 400
_NO_SCREEN = r"XServer|Missing X server"
_KNOWN_CAUSE = re.compile(
    r"net::ERR_[A-Z_]+|Timeout \d+(\.\d+)?ms exceeded|(Target|Page) (closed|crashed)"
    r"|Target page, context or browser has been closed|Execution context was destroyed"
)
_LOOPBACK_ONLY = [
    "--host-resolver-rules=MAP * ~NOTFOUND, " + ", ".join(f"EXCLUDE {h}" for h in LOOPBACK_HOSTS),
    "--no-proxy-server",  # A proxy would resolve the names itself.
]
_ADVICE_BY_SYMPTOM = {
    r"sandboxing failed|No usable sandbox|SUID sandbox|Failed to move to new namespace": (
        "This system cannot give the browser a sandbox. Allow unprivileged user namespaces "
        "(on Debian, or install chromium-sandbox), or go without: set `sandbox: false` or "
        "PLAYDLE_SANDBOX=0."
    ),
    r"snap cgroup": f"A snap does not start from cron or a service. {HOW_TO_INSTALL}",
    r"missing dependencies|error while loading shared libraries": (
        f"The browser lacks system libraries. {HOW_TO_INSTALL}"
    ),
}


def first_line(error: BaseException) -> str:
    """Playwright follows its message with a long call log."""
    return str(error).strip().partition("\n")[0]


def browser_failure(error: Error) -> SiteError:
    """Playwright's messages may quote the page, so only a known cause goes into ours."""
    cause = _KNOWN_CAUSE.search(first_line(error))
    message = f"The browser failed: {cause[0]}." if cause else "The browser failed."
    return SiteError(message, "" if cause else first_line(error))


def launch_options(*, loopback_only: bool, settings: Settings | None = None) -> dict[str, Any]:
    """For the first browser that `launch` would try."""
    settings = settings or load_settings()
    return _options(next(iter(installed_browsers(settings)), None), settings, loopback_only)


def _options(program: str | None, settings: Settings, loopback_only: bool) -> dict[str, Any]:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {
        # This channel is Playwright's full Chromium, which runs both headed and headless.
        **({"executable_path": program} if program else {"channel": "chromium"}),
        "chromium_sandbox": settings.sandbox and not is_root,
        "args": _LOOPBACK_ONLY if loopback_only else [],
    }


def launch(chromium: BrowserType, settings: Settings, headed: bool, loopback_only: bool) -> Browser:
    """The first that starts, of the installed browsers and then Playwright's own."""
    failures: list[SiteError] = []
    for program in (*installed_browsers(settings), None):
        try:
            if not program and not Path(chromium.executable_path).exists():
                install_bundled(settings)
            browser = chromium.launch(
                **_options(program, settings, loopback_only),
                headless=not headed,
                handle_sigint=False,
                timeout=_START_MILLISECONDS,
            )
        except NoBrowserError as error:
            none_found = NoBrowserError(f"No browser was found. {error} {HOW_TO_INSTALL}")
            failures.append(error if failures else none_found)
        except Error as error:
            if re.search(_NO_SCREEN, str(error)):
                raise NoBrowserError("There is no screen to show the browser on.") from None
            failures.append(_failure_to_start(program or chromium.executable_path, error))
        else:
            for failure in failures:
                log.warning("%s Using %s.", failure, program or "Playwright's Chromium")
            return browser
    is_hopeless = all(isinstance(failure, NoBrowserError) for failure in failures)
    raise (NoBrowserError if is_hopeless else SiteError)(" ".join(map(str, failures)))


def _failure_to_start(program: str, error: Error) -> SiteError:
    """Playwright's first line only says that the browser closed. Its log holds the reason."""
    printed = list(dict.fromkeys(re.findall(r"\[pid=\d+\]\[err\] *(\S.*)", str(error))))
    lines = [line for line in printed if "FATAL" in line] or printed or [first_line(error)]
    complaint = " ".join(lines[-_COMPLAINT_LINES:])[:_COMPLAINT_LENGTH].rstrip(". ")
    message = f"{program} did not start: {complaint}."
    for symptom, advice in _ADVICE_BY_SYMPTOM.items():
        if re.search(symptom, str(error)):
            return NoBrowserError(f"{message} {advice}")
    return SiteError(message)


def attach(chromium: BrowserType, endpoint: str) -> Browser:
    """The endpoint often holds a token, so messages give only its host."""
    if not re.match(r"(http|ws)s?://", endpoint) or not host_of(endpoint):
        raise InputError("--connect takes an http:// or ws:// URL, like http://127.0.0.1:9222.")
    check_reachable(endpoint)
    # The address does not tell which of the two protocols it speaks.
    for connect in (chromium.connect_over_cdp, chromium.connect):
        with suppress(Error):
            return connect(endpoint, timeout=_START_MILLISECONDS / 2)
    raise SiteError(
        f"No browser answered at {host_of(endpoint)}. --connect needs a Chromium started with "
        "--remote-debugging-port, or a Playwright server of the same version."
    )
