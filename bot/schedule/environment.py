"""The installing shell's variables that a job needs, as a scheduler starts it with next to none."""

import os
from pathlib import Path

from bot.settings import CREDENTIAL_SETTINGS, load_settings
from bot.support.paths import home

_PROXIES = [
    name for kind in ("all", "http", "https") for name in (f"{kind}_proxy", f"{kind.upper()}_PROXY")
]
_CERTIFICATES = (
    "CURL_CA_BUNDLE",
    "NODE_EXTRA_CA_CERTS",
    "REQUESTS_CA_BUNDLE",
    "SSL_CERT_DIR",
    "SSL_CERT_FILE",
)
_INHERITED = (
    *("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TZ"),
    *("PATH", "PLAYWRIGHT_BROWSERS_PATH", "PLAYWRIGHT_DOWNLOAD_HOST"),
    *("no_proxy", "NO_PROXY", *_PROXIES, *_CERTIFICATES),
    "PLAYDLE_SITES",
)


def job_variables() -> tuple[dict[str, str], dict[str, str]]:
    """Those that a job's files may show, and the secrets."""
    variables = {name: os.environ[name] for name in _INHERITED if os.environ.get(name)}
    for name in variables.keys() & _CERTIFICATES:
        paths = filter(None, variables[name].split(os.pathsep))
        variables[name] = os.pathsep.join(str(Path(path).absolute()) for path in paths)
    if folder := home():
        variables["PLAYDLE_HOME"] = str(folder)
    # A job file cannot hold the line breaks of PLAYDLE_SITES, and its addresses may be private.
    secret_names = {"PLAYDLE_SITES", *(name for name in _PROXIES if "@" in variables.get(name, ""))}
    for key, value in load_settings():
        name = f"PLAYDLE_{key.upper()}"
        if not os.environ.get(name, "").strip():
            continue
        if key in CREDENTIAL_SETTINGS:
            variables[name] = os.environ[name]
            secret_names.add(name)
        else:  # The parsed value, whose paths are absolute.
            variables[name] = " ".join(value) if isinstance(value, tuple) else str(value)
    secrets = {name: variables.pop(name) for name in sorted(secret_names & variables.keys())}
    return variables | {"PYTHONUTF8": "1"}, secrets
