"""Remember a guess that was spent unread, so that no later run spends another on that puzzle."""

import time
from contextlib import suppress
from datetime import date
from hashlib import sha256

from bot.errors import UnplayableError
from bot.support.files import write_atomically
from bot.support.paths import data_dir
from solver.modes import Mode
from solver.position import Position

_KEPT_SECONDS = 8 * 86_400  # longer than any puzzle lasts


class UnreadNote:
    """An empty file, named for the puzzle and for the number of guesses that could be read."""

    def __init__(self, mode: Mode, puzzle: int | None, url: str) -> None:
        digest = sha256(f"{url} {date.today() if puzzle is None else puzzle}".encode()).hexdigest()
        self.folder, self.stem = data_dir() / "unread", f"{mode.game}-{mode.name}-{digest[:12]}"

    def check(self, position: Position) -> None:
        for path in self.folder.glob(f"{self.stem}.*"):
            if path.suffix[1:].isdecimal() and int(path.suffix[1:]) >= len(position.guesses):
                raise UnplayableError(
                    "An earlier run spent a guess that the bot still cannot read, so it spends no "
                    f"more on this puzzle. If the page shows no such guess, delete {path}"
                )

    def write(self, position: Position) -> None:
        with suppress(OSError):  # The error that led here matters more.
            write_atomically(self.folder / f"{self.stem}.{len(position.guesses)}", "")
            for path in self.folder.iterdir():
                if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                    path.unlink()
