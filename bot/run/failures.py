"""What a failed game leaves behind: a fixture folder with a screenshot and the error."""

import logging
import re
import shutil
import traceback
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import Page

from bot.errors import SiteError
from bot.run.causes import explained
from bot.selectors import Selectors
from bot.sites.fixtures import write_fixture
from bot.support.paths import data_dir, expanded
from solver.modes import Mode

log = logging.getLogger(__name__)

_SCREENSHOT_MILLISECONDS = 5_000
_OUR_FOLDER = re.compile(r"\d{4}-\d\d-\d\d_\d{6}_\d{6}-[\w-]+")


@dataclass
class Evidence:
    """The last look at a failing page. A dead browser leaves the one before in place."""

    html: str | None = None
    screenshot: bytes | None = None

    def take(self, page: Page) -> None:
        self.html, self.screenshot = page.content(), None
        self.screenshot = page.screenshot(timeout=_SCREENSHOT_MILLISECONDS)


def failures_dir(*, live: bool) -> Path:
    """Apart, so that experiments never push a real failure out."""
    return data_dir() / ("failures" if live else "practice-failures")


def save_failure(
    parent: Path, mode: Mode, error: SiteError, evidence: Evidence, selectors: Selectors, keep: int
) -> Path | None:
    now = datetime.now()
    folder = parent / f"{now:%Y-%m-%d_%H%M%S_%f}-{mode.game}-{mode.name}"
    details = "".join(traceback.format_exception(error)).replace(str(expanded("~")), "~")
    parts = str(error), error.page_text, f"playdle {version('playdle')}", details
    report = "\n\n".join(filter(None, parts))
    try:
        parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _prune(parent, keep - 1)
        folder.mkdir()
        (folder / "error.txt").write_text(report, encoding="utf-8", errors="replace")
        if evidence.screenshot:
            (folder / "screenshot.png").write_bytes(evidence.screenshot)
        if evidence.html:
            html, source = evidence.html + error.sighted, f"a failed game, {now:%Y-%m-%d}"
            write_fixture(folder, mode, html, selectors, source)
    except OSError as problem:
        log.warning("Cannot save the failing page in %s: %s.", parent, problem.strerror)
        shutil.rmtree(folder, ignore_errors=True)
        return None
    except Exception as problem:  # The page that broke the game may break its reader again.
        log.warning("The failing page was not saved: %s", explained(problem))
    return folder


def _prune(parent: Path, keep: int) -> None:
    ours = (path for path in parent.iterdir() if _OUR_FOLDER.fullmatch(path.name))
    for folder in sorted(ours, reverse=True)[keep:]:
        shutil.rmtree(folder, ignore_errors=True)
