"""Variables that a scheduled job needs but its files must not show, such as a proxy's password."""

import json
import os
from pathlib import Path

from solver.errors import InputError

SECRETS_VARIABLE = "PLAYDLE_JOB_SECRETS"  # names the private file that holds them


def restore_job_secrets() -> None:
    if not (path := os.environ.get(SECRETS_VARIABLE)):
        return
    try:
        os.environ.update(json.loads(Path(path).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise InputError(f"Cannot read {path}. Run `playdle schedule install` again.") from None
