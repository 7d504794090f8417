"""Get from a page that has begun to load to its board, or say what the page is instead."""

import re
import time
from dataclasses import dataclass, field

from bot.browser.tab import Boldness
from bot.errors import BlockedError, SiteError, UnplayableError
from bot.play.readers import STEP, Readers
from bot.sight import NoBoardError
from bot.sites.base import Reading

# Upper bounds, in seconds. Each wait ends as soon as the page is ready.
PATIENCE = 10.0  # for a page that has loaded
LOADING_PATIENCE = 45.0
ADVERT_PATIENCE = 120.0
CHALLENGE_PATIENCE = 30.0  # for a check that passes by itself
_BEFORE_LINKS = 1.5  # A link leaves the page, so its game first gets this long to show.
_BEFORE_REFUSING = 2.0  # Another game's board may be only a logo or an example.
_BETWEEN_ROUNDS = 1.0  # An advert's way out works only after its countdown.
_ERROR_PAGE = re.compile(
    r"(?i)\b(error|oops|went wrong|not found|unavailable|maintenance|404|50[0-4])\b"
)
_SIGN_IN_PAGE = re.compile(r"(?i)\b(sign|log)[ _-]?in\b")


@dataclass
class Approach:
    readers: Readers
    _began: float = field(default_factory=time.monotonic)
    _puzzle: int | None = None
    _seen_puzzle: int | None = None
    _unseen: SiteError = field(default_factory=NoBoardError)  # why sight has no board

    def __post_init__(self) -> None:
        self.tab, self.site = self.readers.tab, self.readers.site
        self._waited = self._acted = self._round = self._unchallenged = self._began

    def run(self) -> int | None:
        """Returns the puzzle's number, if a screen on the way showed it."""
        tab = self.tab
        with self.readers.seeing():
            tab.look()
            while True:
                if self._puzzle is None:
                    self._puzzle = self.site.puzzle_in(tab.view.soup)
                texts = self.readers.sight.texts_in(tab.view.scene)
                self._seen_puzzle = self._seen_puzzle or self.site.puzzle_among(
                    texts, tab.view.today
                )
                has_board = self._has_board()
                if self._is_challenged(has_board):
                    tab.look(5 * STEP)
                    continue
                hindrance = self.site.approach(tab, has_board=has_board)
                if has_board and not hindrance and not tab.view.cover and self._is_still_clear():
                    is_unread = self._puzzle is None and self.readers.is_sighted
                    return self._seen_puzzle if is_unread else self._puzzle
                tab.waiting_for = hindrance or "the board"
                self._check_patience(has_board)
                self._step(is_lost=not has_board and not hindrance, may_proceed=not hindrance)

    def _has_board(self) -> bool:
        if not self.readers.is_sighted and not self._missing_keys():
            return True
        seen = self.readers.by_sight()
        if isinstance(seen, SiteError):
            self._unseen = seen
        return isinstance(seen, Reading)

    def _missing_keys(self) -> list[str]:
        soup = self.tab.view.soup
        return [query.key for query in self.site.essentials if not query.all_in(soup)][:1]

    def _is_still_clear(self) -> bool:
        """A saved game may have been restored, and sight has only now learned where to test."""
        self.tab.look()
        if self.tab.view.cover or not self._has_board():
            return False
        if missing := self._missing_keys():
            self.readers.take_over(*missing)
        return True

    def _is_challenged(self, has_board: bool) -> bool:
        now = time.monotonic()
        if has_board or not self.tab.view.challenge:
            self._unchallenged = now
            return False
        if now - self._unchallenged > CHALLENGE_PATIENCE or self.tab.deadline - now < 1:
            raise BlockedError("The site shows a page that checks for robots.")
        self._began = self._waited = now
        return True

    def _step(self, *, is_lost: bool, may_proceed: bool) -> None:
        tab, now = self.tab, time.monotonic()
        boldness = Boldness.PROCEED if may_proceed else Boldness.CLOSE
        if tab.view.cover:
            tab.dismiss_cover(boldness)
            return
        if is_lost and tab.view.loaded and now - self._acted > _BEFORE_LINKS:
            boldness = Boldness.FOLLOW_LINKS
        if is_lost and (tab.press_any_way(boldness, tab.frame) or self._try_frames()):
            self._acted = now
        elif now - self._round > _BETWEEN_ROUNDS:
            self._round = now
            if tab.ask("showsAdvert") and now - self._began < ADVERT_PATIENCE:
                self._waited = now
                tab.ask("tryAgain")
            elif is_lost:
                tab.press("Escape")
        tab.look(2 * STEP)

    def _try_frames(self) -> bool:
        """Move into a frame that shows a board, or press a way on in one."""
        tab = self.tab
        for frame in tab.large_frames():
            with tab.inside(frame):
                tab.look()
                if self._has_board():
                    break
            if tab.press_any_way(Boldness.PROCEED if tab.is_own(frame) else Boldness.CLOSE, frame):
                return True
        else:
            return False
        tab.frame = frame
        return True

    def _check_patience(self, has_board: bool) -> None:
        now, view = time.monotonic(), self.tab.view
        if not view.loaded and now - self._began < LOADING_PATIENCE:
            self._waited = now
        is_other_game = isinstance(self._unseen, NoBoardError) and self._unseen.is_final
        is_idle = now - max(self._acted, self._waited) > _BEFORE_REFUSING
        if now - self._waited > PATIENCE or (is_other_game and is_idle and not has_board):
            raise self._no_board()

    def _no_board(self) -> SiteError:
        tab, facts = self.tab, self.tab.ask("survey")
        heading, cover = facts["heading"], tab.view.cover or tab.view.stuck
        if cause := self.site.why_no_board(tab):
            return UnplayableError(cause)
        if str(self._unseen):
            kind = UnplayableError if isinstance(self._unseen, NoBoardError) else SiteError
            return kind(f"This is not a game that playdle can play. {self._unseen}")
        if facts["asks_password"] and _SIGN_IN_PAGE.search(f"{heading} {tab.page.url}"):
            return SiteError("The site shows a sign-in page in place of the game.", heading)
        if _ERROR_PAGE.search(heading):
            return SiteError("The site shows an error page in place of the game.", heading)
        if cover:
            return SiteError(
                "A dialog that does not close without a yes hides the board.", cover.label
            )
        if facts["has_canvas"]:
            return UnplayableError("The page draws on a canvas, where playdle cannot read a game.")
        keys = self._missing_keys() if self.site.essentials[0].alternatives else []
        missed = f", and nothing matches the selector key {keys[0]}" if keys else ""
        kind = SiteError if self.site.mode.calendar else UnplayableError
        return kind(f"No game came: no board of five-letter rows is to be seen{missed}.", heading)
