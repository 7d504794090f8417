"""Read a person's board without typing, and keep it once it is finished."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from bot.errors import SiteError
from bot.history.entry import Entry, place_in_calendar
from bot.history.store import Saved, save_entries
from bot.records import GameRecord
from bot.selectors import Selectors
from bot.sites import Reading, detect_mode, read_page, site_url
from bot.support.files import read_text
from solver.errors import InputError
from solver.modes import find_mode

_VERDICTS = {
    Saved.NEW: "Stored as your result for {}.",
    Saved.FULLER: "Stored as your result for {}, in place of a poorer record.",
    Saved.KNOWN: "Your result for {} was already stored.",
    Saved.CONFLICT: "Not stored: you already have another board for {}. Check --date and --mode.",
}


@dataclass(frozen=True)
class Scraper:
    game: str
    mode_name: str | None  # None: the mode that the page shows
    day: date | None
    selectors: Selectors

    def from_file(self, path: Path) -> GameRecord:
        try:
            return self._record(self._read(read_text(path)))
        except SiteError as error:
            raise SiteError(f"{path}: {error}") from None

    def from_browser(self, url: str | None, *, headed: bool, connect: str | None) -> GameRecord:
        """The site, in the state that `login` saved; or the page at `url`, in no state."""
        from bot.browser import open_page
        from bot.play import open_board

        mode, today = find_mode(self.game, self.mode_name or "daily"), date.today()
        address = url or site_url(mode, self.selectors, self.day)
        with open_page(
            mode, address, headed=headed, as_me=not url, read_only=True, connect=connect
        ) as page:
            record = self._record(open_board(page, mode, address, self.selectors))
        if url or record.day:
            return record
        if date.today() != today:
            raise SiteError("Midnight passed, so the board's date is in doubt. Scrape it again.")
        return _dated(record, today)

    def _read(self, html: str) -> Reading:
        if self.mode_name:
            mode = find_mode(self.game, self.mode_name)
        else:
            mode = detect_mode(self.game, html, self.selectors)
        return read_page(mode, html, self.selectors)

    def _record(self, reading: Reading) -> GameRecord:
        record = GameRecord(reading.position, reading.puzzle, reading.day, reading.answers, "me")
        record = replace(record, read_by=reading.read_by)
        return _dated(record, self.day) if self.day else record


def _dated(record: GameRecord, day: date) -> GameRecord:
    puzzle, first_day = place_in_calendar(record.position.mode, None, day)
    if record.puzzle not in (None, puzzle):
        raise InputError(
            f"The page shows puzzle {record.puzzle:,} of {record.day}, not the one of {day}. "
            "Leave out --date."
        )
    return replace(record, puzzle=puzzle, day=first_day)


def keep(record: GameRecord) -> tuple[bool, str]:
    """Whether the history now holds this board, and a sentence that says so."""
    if not record.position.outcome:
        return False, "Not stored: the game is not finished."
    if not record.day:
        return False, "Not stored: the page does not show its date. Add --date YYYY-MM-DD."
    entry = Entry.of(record)
    (saved,) = save_entries([entry])
    return saved is not Saved.CONFLICT, _VERDICTS[saved].format(entry.title)
