"""The bot's fingers: real keys or the page's own, as fast as the page takes them."""

import time
from dataclasses import dataclass

from bot.browser.tab import Tab

_SLOWER_BY = 0.06  # seconds between keys, after each time that the page lost some
_SLOWEST = 0.18


@dataclass
class Keyboard:
    tab: Tab
    backspace_pause: float
    is_scripted: bool  # letters are raised inside the page, which is quicker than real keys
    pause: float = 0
    clicks_letters: bool = False
    clicks_enter: bool = False

    def slow_down(self) -> None:
        self.pause = min(self.pause + _SLOWER_BY, _SLOWEST)

    def type(self, letters: str) -> None:
        """Also takes a new view."""
        if self.pause or self.clicks_letters:
            for letter in letters:
                self.press(letter)
        elif self.is_scripted:
            self.tab.look(letters=letters)
            return
        else:
            self.tab.page.keyboard.type(letters)
        self.tab.look()

    def erase(self, count: int) -> None:
        for _ in range(count):
            self.press("Backspace")
            time.sleep(self.backspace_pause)

    def press(self, key: str) -> None:
        time.sleep(self.pause)
        clicks = self.clicks_letters or (self.clicks_enter and key == "Enter")
        if not (clicks and self.tab.ask("clickKey", key)):
            self.tab.press(key)
