"""A site's cookies and local storage, kept between runs in one private, portable file.

A persistent profile would do worse: it drops session cookies, writes local storage seconds late,
and cannot be copied to another computer.
"""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Page

from bot.support.files import read_text, write_atomically
from bot.support.paths import data_dir
from solver.errors import InputError
from solver.modes import Mode

log = logging.getLogger(__name__)

# The values are carried from one visit to the next. Nothing here looks into them.
_LOCAL_STORAGE = """() => location.protocol.startsWith("http") ? {
    origin: location.origin,
    localStorage: Object.entries(localStorage).map(([name, value]) => ({name, value})),
} : null"""


def state_path(mode: Mode, *, as_me: bool) -> Path:
    # The bot is another visitor for each mode: Wordle allows one game a day, and Squardle resumes
    # whichever game is unfinished.
    name = mode.game if as_me or mode.shared_visitor else f"{mode.game}-{mode.name}"
    return data_dir() / "browser" / ("me" if as_me else "bot") / f"{name}.json"


class SiteState:
    """Without a path, it lasts as long as the object: enough to resume after a crash."""

    def __init__(self, path: Path | None = None, *, as_me: bool = False, read_only: bool = False):
        self.path, self.as_me, self.read_only = path, as_me, read_only
        self.content: Any = self._read(path) if path and path.exists() else None
        self.saved = self.content

    @classmethod
    def stored(cls, mode: Mode, *, as_me: bool, read_only: bool = False) -> Self:
        return cls(state_path(mode, as_me=as_me), as_me=as_me, read_only=read_only)

    def _read(self, path: Path) -> Any:
        with suppress(InputError, ValueError, RecursionError):
            match json.loads(read_text(path)):
                case {"cookies": [*cookies], "origins": [*origins]} as content:
                    if all(isinstance(item, dict) for item in (*cookies, *origins)):
                        return content  # The browser checks the rest.
        self.reject()
        return None

    def reject(self) -> None:
        """The bot's own state can be had again. A person's is left for them to mend."""
        if self.as_me:
            raise InputError(f"{self.path} is damaged. Delete it and run `playdle login` again.")
        log.warning("%s is damaged, so the bot starts as a new visitor.", self.path)
        self.content = None

    def require_login(self) -> None:
        if self.as_me and self.path and self.content is None:
            raise InputError(
                f"You have no saved state. Run `playdle login {self.path.stem}` first."
            )

    def capture(self, page: Page) -> None:
        """Quick enough for every turn: Playwright's `storage_state` visits each advert's origin."""
        origins = {entry["origin"]: entry for entry in (self.content or {}).get("origins", ())}
        if entry := page.evaluate(_LOCAL_STORAGE):
            origins[entry["origin"]] = entry
        self.content = {"cookies": page.context.cookies(), "origins": list(origins.values())}

    def save(self) -> None:
        if self.path and not self.read_only and self.content != self.saved:
            self.path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self.path, json.dumps(self.content))
            self.saved = self.content

    def checkpoint(self, page: Page) -> None:
        """A full disk does not stop the game, which can still resume from memory."""
        self.capture(page)
        try:
            self.save()
        except OSError as error:
            log.warning("Cannot save %s: %s.", self.path, error.strerror)
            self.read_only = True
