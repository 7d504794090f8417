"""Put a word on the board. Enter is only pressed on a row that can hold no other word."""

import time
from enum import Enum, auto

from bot.browser.tab import View
from bot.errors import SiteError
from bot.play.board import LiveBoard
from bot.sites.base import Reading
from solver.scoring import WORD_LENGTH

# Upper bounds, in seconds, on what the sites do at once.
_ECHO_PATIENCE = 0.3
_REPLY_PATIENCE = 1.0
_NOTICE_PATIENCE = 3.0

_MOST_TRIES = 10
_MOST_TRIES_UNDER_A_DIALOG = 4
_SILENCES_FOR_REFUSAL = 6  # A lost key or an unmarked dialog is silent too, and they can pile up.
_MOST_IGNORED_WORDS = 3
_SPARE_BACKSPACES = 2


class Verdict(Enum):
    MOVED = auto()  # the board has changed, as a rule because it took the word
    REFUSED = auto()
    IGNORED = auto()  # no reply, time after time: refused, unless keys keep getting lost
    TOO_EASY = auto()  # against the rules of hard mode


class Typist:
    def __init__(self, board: LiveBoard) -> None:
        self.board, self.tab, self.site = board, board.tab, board.site
        self._echoes: bool | None = None  # whether the page shows typed letters, once known
        self._row_is_clean = True  # all there is to go by if it does not
        self._clicks_keys = False
        self._ignored_in_a_row = 0

    def enter(self, word: str, guesses: tuple[str, ...]) -> Verdict:
        """Play `word`, as long as the board still holds `guesses`."""
        silences = blocked = 0
        for attempt in range(_MOST_TRIES):
            if attempt > 1:
                self.tab.close_anything()
            reading = self.board.ready()
            if reading.position.guesses != guesses:
                self._row_is_clean = True
                return Verdict.MOVED
            if self._fill(word, reading):
                if verdict := self._submit(word, guesses):
                    self._ignored_in_a_row = 0
                    return verdict
                silences += not self.tab.view.cover and not self.tab.view.stuck
                if silences == _SILENCES_FOR_REFUSAL:
                    self._ignored_in_a_row += 1
                    if self._ignored_in_a_row > _MOST_IGNORED_WORDS:
                        break
                    return Verdict.IGNORED
            blocked += bool(self.tab.view.stuck)
            if blocked == _MOST_TRIES_UNDER_A_DIALOG:
                break
            if self._echoes is None and not self.tab.view.cover and self.site.screen_key("a"):
                self._clicks_keys = not self._clicks_keys  # The site can be set to take only those.
        stuck = self.tab.view.stuck or self.tab.view.cover
        cause = f" The dialog {stuck.label!r} does not close without a yes." if stuck else ""
        raise SiteError(f"The page does not take the bot's keys.{cause}")

    def _fill(self, word: str, reading: Reading) -> bool:
        """Type the word, and say whether Enter is safe."""
        self.tab.waiting_for = "the page to take the bot's keys"
        self.tab.ask("takeFocus")
        if self.site.enter_ends_reply and reading.position.guesses and self._is_empty(reading):
            self._press("Enter")
        kept = self._clear(word, reading.typed)
        if kept is None:
            return False
        self._row_is_clean = False
        self._type(word[len(kept) :])
        return self._is_plainly_there(word) or self._is_there(word, reading.position.guesses)

    def _is_plainly_there(self, word: str) -> bool:
        """The usual case, told without reading the whole board."""
        row = self.site.glance_at_row(self.tab)
        if row:
            self._echoes = True
        expected = "" if self._echoes is False else word
        return row == expected and not self._complains(self.tab.view)

    def _is_there(self, word: str, guesses: tuple[str, ...]) -> bool:
        self.tab.look()
        if self._echoes is not False:
            self.tab.until(lambda view: view.cover or self._typed(view) == word, _ECHO_PATIENCE)
        # The notice about an earlier word would pass for one about this.
        self.tab.until(lambda view: not self._complains(view), _NOTICE_PATIENCE)
        view = self.tab.view
        now = self.board.reading_of(view)
        if now and now.typed:
            self._echoes = True
        if view.cover or not now or now.position.guesses != guesses:
            return False
        # An unseen row was empty, so it holds this word or too few letters to count.
        return now.typed == word or not self._echoes

    def _clear(self, word: str, typed: str) -> str | None:
        """Delete until the row is a start of the word, and return that. None if it stays wrong."""
        if typed:
            self._echoes = True
        if not self._echoes:
            self._delete(0 if self._row_is_clean else WORD_LENGTH + _SPARE_BACKSPACES)
            return ""
        for _ in range(WORD_LENGTH + _SPARE_BACKSPACES):
            if word.startswith(typed):
                return typed
            typed = self._shortened(typed)
        return None

    def _shortened(self, typed: str) -> str:
        self._delete(1)
        self.tab.until(lambda view: self._typed(view) != typed, _ECHO_PATIENCE)
        return self._typed(self.tab.view)

    def _submit(self, word: str, guesses: tuple[str, ...]) -> Verdict | None:
        """None if nothing came of it."""
        stale = self._complains(self.tab.view)

        def has_moved(view: View) -> bool:
            now = self.board.reading_of(view)
            return not now or now.position.guesses != guesses

        def has_replied(view: View) -> bool:
            return has_moved(view) or (self._complains(view) and not stale)

        self.tab.waiting_for = f"a reply to {word.upper()}"
        self._press("Enter")
        self.tab.look()
        self.tab.until(has_replied, _REPLY_PATIENCE)
        if has_moved(self.tab.view):
            self.site.while_scoring(self.tab)
        now = self.board.read()
        if now.position.guesses != guesses:
            self._echoes, self._row_is_clean = bool(self._echoes), True
            return Verdict.MOVED
        if now.too_easy and not stale:
            return Verdict.TOO_EASY
        wiped = self.site.clears_refused_word and self._echoes and not now.typed
        return Verdict.REFUSED if wiped or (now.refused and not stale) else None

    def _is_empty(self, reading: Reading) -> bool:
        return self._row_is_clean and not reading.typed

    def _typed(self, view: View) -> str:
        reading = self.board.reading_of(view)
        return reading.typed if reading else ""

    def _complains(self, view: View) -> bool:
        reading = self.board.reading_of(view)
        return bool(reading and (reading.refused or reading.too_easy))

    def _delete(self, count: int) -> None:
        for _ in range(count):
            self._press("Backspace")
            time.sleep(self.site.backspace_pause)

    def _type(self, letters: str) -> None:
        if self._clicks_keys:
            for letter in letters:
                self._press(letter)
        else:
            self.tab.page.keyboard.type(letters)

    def _press(self, key: str) -> None:
        if self._clicks_keys and (button := self.site.screen_key(key)):
            self.tab.click(button)
        else:
            self.tab.press(key)
