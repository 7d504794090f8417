"""Which addresses stay on this computer: all that the `offline` setting allows."""

from urllib.parse import urlsplit

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")


def host_of(url: str) -> str | None:
    try:
        # Browsers read a backslash as a slash, which moves the end of the host.
        return urlsplit(url.replace("\\", "/")).hostname
    except ValueError:
        return None


def is_loopback(url: str) -> bool:
    return host_of(url) in LOOPBACK_HOSTS


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://")) and bool(host_of(url))
