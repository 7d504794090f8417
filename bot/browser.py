"""Find and start the browser."""

import os
import shutil
from typing import Any

_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def launch_options(*, loopback_only: bool) -> dict[str, Any]:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {
        "executable_path": shutil.which("chromium"),
        "chromium_sandbox": not is_root,
        "args": [_LOOPBACK_ONLY] if loopback_only else [],
    }
