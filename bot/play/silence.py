"""Enter got no reply. Find evidence that the page did not take the word, or else stop."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import FloatRect, Request

from bot.browser.tab import Tab
from bot.errors import BlockedError, SiteError, UnplayableError
from bot.play import board as live
from bot.play.keyboard import Keyboard
from bot.sight import NoBoardError
from bot.sites.base import Reading
from solver.position import Position
from solver.scoring import WORD_LENGTH

ECHO_PATIENCE = 0.5  # seconds for a page to show a key
_SERVER_PATIENCE = 30.0
_MARGIN = 40  # pixels round a board, for its cursor


class UnreadGuessError(UnplayableError):
    """The page may have taken a guess that neither reader can show."""

    @classmethod
    def after(cls, error: SiteError, tab: Tab) -> SiteError:
        """A page that is cut off or out of time has not been shown to be unreadable."""
        is_cut_short = tab.failure or tab.deadline - time.monotonic() < 1
        if is_cut_short or isinstance(error, BlockedError):
            return error
        return cls(
            f"The bot cannot tell what the page did with a guess, so it spends no more. {error}",
            error.page_text,
        )


@dataclass
class Silence:
    board: live.LiveBoard
    keyboard: Keyboard
    has_read_a_guess: bool = False  # The readers have then shown that they can.
    _look: bytes | None = None
    _probed: Position | None = None

    def remember_look(self) -> None:
        """Where typing does not show, only the picture can tell that nothing has happened."""
        if not self.has_read_a_guess and not self._look:
            self._look = self._picture()

    def has_probed(self, position: Position) -> bool:
        return self._probed == position

    def wait_for_server(self, word: str, has_replied: Callable[[Reading | None], bool]) -> None:
        """While the page is asking about the word, its silence says nothing."""
        board = self.board

        def is_asking() -> bool:
            return any(word in _text_of(request) for request in board.tab.requests)

        if has_replied(board.now()) or not is_asking():
            return
        if not board.until(lambda now: has_replied(now) or not is_asking(), _SERVER_PATIENCE):
            raise SiteError("Its server has not answered.")
        board.until(has_replied, 2 * ECHO_PATIENCE)

    def explained(self, word: str, position: Position) -> Reading:
        """The board, either moved on or surely not."""
        self._probed = position
        reading = self._probe_row(position) if self.board.ready().typed else None
        if reading:
            return reading
        readers = self.board.readers
        seen = readers.compare()
        if (reading := self.board.read()).position != position:
            return reading
        if isinstance(seen, SiteError) and not isinstance(seen, NoBoardError):
            raise seen
        if not self.has_read_a_guess and self._has_left_a_trace(word):
            raise SiteError("The page changed, but no scored guess is to be seen.")
        return reading

    def _probe_row(self, position: Position) -> Reading | None:
        """A row that gives a letter back is open. One below which a letter lands was taken."""
        board, end = self.board, time.monotonic() + live.PATIENCE
        while (before := board.ready()).position == position and before.typed:
            if time.monotonic() > end:
                raise SiteError("Its row is locked, and shows no colours.")

            def has_changed(now: Reading | None, typed: str = before.typed) -> bool:
                return not now or now.typed != typed or now.position != position

            self.keyboard.erase(1)
            if board.until(has_changed, ECHO_PATIENCE):
                after = board.read()
                if after.position != position or 0 < len(after.typed) < len(before.typed):
                    return after
                continue
            board.readers.compare()
            if not has_changed(board.now()):
                self.keyboard.type(before.typed[0])
                board.until(has_changed, ECHO_PATIENCE)
        return before if before.position != position else None

    def _has_left_a_trace(self, word: str) -> bool:
        readers = self.board.readers
        if self._look:
            self.keyboard.erase(WORD_LENGTH + 1)
            self.board.ready()
            return self._picture() != self._look
        with readers.seeing():
            return readers.sight.shows(self.board.tab.look().scene, word)

    def _picture(self) -> bytes:
        tab, area = self.board.tab, self.board.readers.sight.area
        clip = None
        if area and tab.frame is tab.page.main_frame:
            left, top = max(area[0] - _MARGIN, 0), max(area[1] - _MARGIN, 0)
            width, height = area[2] + _MARGIN - left, area[3] + _MARGIN - top
            clip = FloatRect(x=left, y=top, width=width, height=height)
        return tab.page.screenshot(clip=clip, type="jpeg", caret="initial")


def _text_of(request: Request) -> str:
    return f"{request.url} {request.post_data_buffer!r}".lower()
