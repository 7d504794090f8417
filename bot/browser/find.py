"""Find an installed Chrome, Chromium or Edge, or install Playwright's own."""

import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

from bot.errors import SiteError
from bot.settings import Settings
from solver.errors import InputError

log = logging.getLogger(__name__)

_COMMANDS = (
    "google-chrome-stable",
    "google-chrome",
    "chromium",
    "chromium-browser",
    "microsoft-edge-stable",
    "microsoft-edge",
)
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_INSTALL_SECONDS = 900
HOW_TO_INSTALL = (
    "Install Chrome, Chromium or Edge (on Debian: `sudo apt install chromium`), "
    "or name its program in the `browser` setting."
)


class NoBrowserError(SiteError):
    """No browser starts here, and trying again will not help."""


def installed_browsers(settings: Settings) -> list[str]:
    """Each once, in the order to try them."""
    if settings.browser and not shutil.which(settings.browser):
        raise InputError(f"The `browser` setting names {settings.browser}, which is not a program.")
    names = [str(settings.browser)] if settings.browser else []
    programs: dict[Path, str] = {}
    for program in filter(None, map(shutil.which, names + _usual_places())):
        programs.setdefault(Path(program).resolve(), program)
    return list(programs.values())


def _usual_places() -> list[str]:
    if sys.platform == "darwin":
        folders = ("/Applications", Path.home() / "Applications")
        return [f"{f}/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS for f in folders]
    if sys.platform == "win32":
        roots = [os.environ[name] for name in _WINDOWS_ROOTS if name in os.environ]
        return [f"{root}/{program}" for program in _WINDOWS_PROGRAMS for root in roots]
    return list(_COMMANDS)


def install_bundled(settings: Settings) -> None:
    if settings.offline:
        raise NoBrowserError("Playwright's own browser is not downloaded while `offline` is on.")
    log.info("Downloading Playwright's Chromium, once.")
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=_INSTALL_SECONDS)
    except subprocess.SubprocessError:
        raise NoBrowserError("Playwright could not download its own browser.") from None
