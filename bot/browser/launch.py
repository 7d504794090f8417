"""Start a browser or attach to one, and say what to do when that fails."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserType, Error

from bot.browser.find import HOW_TO_INSTALL, NoBrowserError, install_bundled, installed_browser
from bot.errors import SiteError
from bot.settings import Settings, check_reachable, load_settings
from bot.support.offline import LOOPBACK_HOSTS, host_of
from solver.errors import InputError

_START_MILLISECONDS = 60_000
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
    r"XServer|Missing X server": "There is no screen to show the browser on. Use a desktop.",
    r"missing dependencies|error while loading shared libraries": (
        f"The browser lacks system libraries. {HOW_TO_INSTALL}"
    ),
}


def first_line(error: BaseException) -> str:
    """Playwright follows its message with a long call log."""
    return str(error).strip().partition("\n")[0]


def launch_options(*, loopback_only: bool, settings: Settings | None = None) -> dict[str, Any]:
    settings = settings or load_settings()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    program = installed_browser(settings)
    return {
        # This channel is Playwright's full Chromium, which runs both headed and headless.
        **({"executable_path": program} if program else {"channel": "chromium"}),
        "chromium_sandbox": settings.sandbox and not is_root,
        "args": _LOOPBACK_ONLY if loopback_only else [],
    }


def launch(chromium: BrowserType, settings: Settings, headed: bool, loopback_only: bool) -> Browser:
    options = launch_options(loopback_only=loopback_only, settings=settings)
    if "channel" in options and not Path(chromium.executable_path).exists():
        install_bundled(settings)
    try:
        return chromium.launch(
            **options, headless=not headed, handle_sigint=False, timeout=_START_MILLISECONDS
        )
    except Error as error:
        for symptom, advice in _ADVICE_BY_SYMPTOM.items():
            if re.search(symptom, str(error)):
                raise NoBrowserError(advice) from None
        program = options.get("executable_path", chromium.executable_path)
        raise SiteError(f"{program} did not start: {first_line(error)}") from None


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
