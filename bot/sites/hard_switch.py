"""Wordle's Hard Mode switch, which sits in its settings dialog."""

from bs4 import Tag

from bot.browser.tab import Tab
from bot.selectors.schema import WordleMarkup

# Kept in the page's storage, beside the setting, so that it outlives a run that is cut short.
# It tells a switch that the bot set from one that the player set, which stays as it is.
_OURS = "playdle-set-hard-mode"
_PATIENCE = 1.0
_TRIES = 3


class HardSwitch:
    def __init__(self, markup: WordleMarkup) -> None:
        self.markup = markup

    def state_in(self, page: Tag) -> bool | None:
        switches = self.markup.hard_switch.all_in(page)
        return self.markup.switched_on.matches(switches[0]) if switches else None

    def read(self, tab: Tab) -> bool | None:
        """Open the settings and look. The play loop closes them like any other dialog."""
        for _ in range(_TRIES):
            tab.clear_covers()
            if not tab.click(self.markup.settings_button):
                break
            if tab.until(lambda view: self.state_in(view.soup) is not None, _PATIENCE):
                return self.state_in(tab.view.soup)
        return None

    def turn_on(self, tab: Tab) -> bool:
        if self.read(tab):
            return True
        tab.evaluate("key => localStorage.setItem(key, 1)", _OURS)
        return self._set(tab, on=True)

    def put_back(self, tab: Tab) -> None:
        if tab.evaluate("key => localStorage.getItem(key)", _OURS) and self._set(tab, on=False):
            tab.evaluate("key => localStorage.removeItem(key)", _OURS)

    def _set(self, tab: Tab, *, on: bool) -> bool:
        for _ in range(_TRIES):  # A late dialog can take the settings' place.
            state = self.state_in(tab.look().soup)
            if state is None:
                state = self.read(tab)
            if state is None or state == on:
                return state == on
            tab.click(self.markup.hard_switch)
            if tab.until(lambda view: self.state_in(view.soup) == on, _PATIENCE):
                return True
        return False
