"""One mode of a game that an entry describes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from solver.errors import InputError
from solver.modes import Mode

SITES = "sites"  # the setting that holds the entries
TILE_KEYS = ("tile", "correct", "present", "absent")
SELECTOR_KEYS = ("board", *TILE_KEYS, "puzzle")


@dataclass(frozen=True)
class SiteEntry:
    mode: Mode
    url: str | None = None  # None for a mode that is known only from share texts
    answers: Path | None = None  # a file of likely answers
    accepted: Path | None = None  # a file of accepted words
    selectors: Mapping[str, list[str]] = field(default_factory=dict)  # any of SELECTOR_KEYS

    def address(self) -> str:
        if not self.url:
            raise InputError(
                f"The address of {str(self.mode).title()} is not known. Set it in `sites`, "
                f"as the `url` of the mode {self.mode.name}."
            )
        return self.url
