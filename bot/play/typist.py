"""Put a word on the board. Enter is pressed again only if the page surely did not take it."""

from enum import Enum, auto

from bot.errors import SiteError
from bot.play.board import LiveBoard
from bot.play.keyboard import Keyboard
from bot.play.notices import Notices
from bot.play.silence import ECHO_PATIENCE, Silence, UnreadGuessError
from bot.sites.base import Reading
from solver.position import Position
from solver.scoring import WORD_LENGTH

# Upper bounds, in seconds. Some pages clear the row at once, and draw the scored one later.
_REPLY_PATIENCE = 2.5
_LATER_REPLY_PATIENCE = 1.0  # for a word that has already had that long in vain

_MOST_TRIES = 12
_MOST_UNHEARD = 6  # on a page that has never shown a letter
_MOST_TRIES_UNDER_A_DIALOG = 4
_SILENCES_FOR_REFUSAL = 2
_UNSEEN_SILENCES_FOR_REFUSAL = 6  # Where typing does not show, a lost key is silent too.
_SPARE_BACKSPACES = 2


class Verdict(Enum):
    MOVED = auto()  # the board has changed, as a rule because it took the word
    REFUSED = auto()  # the page said so
    REPEATEDLY_IGNORED = auto()  # the word stood in its row each time, and no reply came
    IGNORED = auto()  # no reply: refused, unless keys keep getting lost
    TOO_EASY = auto()  # against the rules of hard mode


class Typist:
    def __init__(self, board: LiveBoard) -> None:
        self.board, self.tab, self.site = board, board.tab, board.site
        self._keyboard = Keyboard(
            self.tab, self.site.backspace_pause, self.site.takes_scripted_keys
        )
        self._silence = Silence(board, self._keyboard, has_read_a_guess=board.has_guesses)
        self._focused_at = 0  # the load of the page in which the bot took the focus
        self._echoes = False  # whether the page has shown typed letters
        self._row_is_empty = not board.read().typed
        self._refuses_in_silence = False
        self._shows_large_hints = False

    def enter(self, word: str, position: Position) -> Verdict:
        """Play `word`, as long as the board still shows `position`."""
        silences, blocked, pause = 0, 0, self._keyboard.pause
        for attempt in range(_MOST_TRIES):
            reading = self.board.ready()
            if reading.position != position:
                return Verdict.MOVED
            if not self._fill(word, reading):
                blocked += bool(self.tab.view.stuck)
                is_deaf = not self._echoes and not self.tab.view.cover and attempt >= _MOST_UNHEARD
                if is_deaf or blocked == _MOST_TRIES_UNDER_A_DIALOG:
                    break
                self._try_another_way(attempt, position)
                continue
            if verdict := self._submit(word, position, is_repeat=bool(silences)):
                return verdict
            if self.tab.view.cover or self._focused_at != self.tab.loads:
                continue  # A dialog or a reload explains the silence.
            silences += 1
            if verdict := self._verdict_after(silences):
                self._keyboard.pause = pause  # Going slowly did not help.
                return verdict
        if stuck := self.tab.view.stuck or self.tab.view.cover:
            cause = "The page does not take the bot's keys. A dialog does not close without a yes."
            raise SiteError(cause, stuck.label)
        raise SiteError("The page does not take the bot's keys.")

    def _fill(self, word: str, reading: Reading) -> bool:
        """Type the word, and say whether Enter is safe."""
        position, sight = reading.position, self.board.readers.sight
        self.tab.waiting_for = "the page to take the bot's keys"
        if not self._row_is_empty or self._focused_at != self.tab.loads:
            self.tab.ask("takeFocus")
            self._focused_at = self.tab.loads
        sight.expect([*position.guesses, word])
        if not self._row_is_empty:
            spare = 0 if self._echoes else _SPARE_BACKSPACES
            self._keyboard.erase(
                len(reading.typed) if self._echoes and reading.typed else WORD_LENGTH + spare
            )
        elif self._shows_large_hints:
            self._keyboard.press("Enter")
        is_blind = self.site.may_hide_typing and not self._echoes
        if is_blind:
            self._silence.remember_look()
        self._row_is_empty = False
        self._keyboard.type(word)
        if not is_blind:
            self.board.until(lambda now: self.tab.view.cover or _holds(now, word), ECHO_PATIENCE)
        now = self.board.now()
        if self.tab.view.cover or not now or now.position != position:
            return False
        self._echoes |= bool(now.typed)
        # An unseen row was empty, so it holds this word or too few letters to count.
        return now.typed == word or (is_blind and not now.typed)

    def _try_another_way(self, attempt: int, position: Position) -> None:
        self._keyboard.is_scripted = False
        now = self.board.now()
        if self.tab.view.cover or not now or now.position != position:
            return
        if now.typed:
            self._keyboard.slow_down()
            return
        self.board.readers.compare()
        if attempt:
            self.tab.close_anything()
        self.tab.ask("focusBoard")
        if attempt and not self._echoes:  # The site can be set to take only its own keys.
            self._keyboard.clicks_letters = not self._keyboard.clicks_letters
        self.board.readers.look()

    def _submit(self, word: str, position: Position, *, is_repeat: bool) -> Verdict | None:
        """None if the page surely did not take the word, and gave no reason."""
        board = self.board
        notices = Notices(board)

        def has_moved(now: Reading | None) -> bool:
            return now is not None and now.position.guesses != position.guesses

        def has_replied(now: Reading | None) -> bool:
            has_told = notices.refuse(now) or notices.tell_of_the_end()
            return has_moved(now) or has_told or board.has_reloaded

        self.tab.waiting_for = "a reply to the guess"
        board.readers.sight.is_entered = True
        self._keyboard.press("Enter")
        board.readers.look()
        self._shows_large_hints = self.site.key_ends_reply
        if self._shows_large_hints and not has_replied(board.now()):
            self._shows_large_hints = False
            self._keyboard.press("Backspace")  # Sight sees the small hints only once those go.
        elif not board.now():
            self.site.while_scoring(self.tab)
        is_quick = is_repeat or (self._refuses_in_silence and _holds(board.now(), word))
        board.until(has_replied, _LATER_REPLY_PATIENCE if is_quick else _REPLY_PATIENCE)
        try:
            self._silence.wait_for_server(word, has_replied)
            notices.settle_end(word, position)
            now = board.read()
            if not has_moved(now) and not notices.refuse(now):
                now = self._silence.explained(word, position)
        except SiteError as error:
            raise UnreadGuessError.after(error, self.tab) from None
        if has_moved(now):
            self.site.while_scoring(self.tab)  # in case it was too quick to catch above
            self._silence.has_read_a_guess = True
            self._row_is_empty = not self._silence.has_probed(position)
            return Verdict.MOVED
        if not notices.refuse(now):
            return None
        return Verdict.TOO_EASY if now.too_easy else Verdict.REFUSED

    def _verdict_after(self, silences: int) -> Verdict | None:
        if not self._echoes:
            self.tab.close_anything()
            if silences % 3 == 1:
                self._keyboard.slow_down()
            return Verdict.IGNORED if silences == _UNSEEN_SILENCES_FOR_REFUSAL else None
        if not self._silence.has_read_a_guess:  # The page may have only a button for Enter.
            self._keyboard.clicks_enter = not self._keyboard.clicks_enter
        if silences < _SILENCES_FOR_REFUSAL:
            self._keyboard.slow_down()  # It may have lost an Enter that came too soon.
            return None
        self._refuses_in_silence = True
        return Verdict.REPEATEDLY_IGNORED


def _holds(reading: Reading | None, word: str) -> bool:
    return reading is not None and reading.typed == word
