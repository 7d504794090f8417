"""Which addresses stay on this computer, and the `offline` setting that allows no others."""

from urllib.parse import urlsplit

from bot.settings import load_settings
from solver.errors import InputError

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")


def host_of(url: str) -> str | None:
    try:
        # Browsers read a backslash as a slash, which moves the end of the host.
        return urlsplit(url.replace("\\", "/")).hostname
    except ValueError:
        return None


def is_loopback(url: str) -> bool:
    return host_of(url) in LOOPBACK_HOSTS


def check_reachable(url: str) -> None:
    if load_settings().offline and not is_loopback(url):
        raise InputError(f"Not contacting {host_of(url)}, as `offline` (PLAYDLE_OFFLINE) is on.")
