"""How to play and report, whichever the games."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class RunOptions:
    """None leaves it to the settings."""

    spec: str | None = None
    selectors: Path | None = None
    headed: bool = False
    connect: str | None = None
    as_json: bool = False
    scheduled: bool = False
    notify: bool | None = None
