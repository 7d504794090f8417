"""Quordle, at Merriam-Webster."""

import math
import re
import time
from dataclasses import replace
from datetime import date

from bs4 import Tag

from bot.browser.probes import Wanted
from bot.browser.tab import Tab
from bot.selectors import Query
from bot.selectors.schema import QuordleMarkup
from bot.sites.tiles import TiledSite
from solver.modes import MODES, Mode
from solver.scoring import WORD_LENGTH
from solver.words import WordLists

_MODES = [mode for mode in MODES if mode.game == "quordle"]
_MOST_MENU_VISITS = 4
_ROUTE_PATIENCE = 0.2
_BLANK_PATIENCE = 3.0
_WORDS = r"""(["'`][A-Z]{5}(?: [A-Z]{5})*["'`]|\[\s*(?:["'][A-Z]{5}["'],?\s*)+\])"""


class Quordle(TiledSite[QuordleMarkup]):
    takes_scripted_keys = True

    _began = math.inf
    _menu_visits = 0

    @property
    def essentials(self) -> tuple[Query, ...]:
        return self.markup.board, self.markup.tile

    @property
    def wanted(self) -> Wanted:
        usual, markup = super().wanted, self.markup
        return replace(usual, parts=(*usual.parts, markup.answer, markup.current_link))

    @property
    def menu_labels(self) -> tuple[str, ...]:
        return self.markup.routes[self.mode.name], *super().menu_labels

    @property
    def other_modes(self) -> tuple[str, ...]:
        return tuple(route for name, route in self.markup.routes.items() if name != self.mode.name)

    def url(self, day: date | None, board: str | None) -> str:
        return super().url(day, board).format(route=self.markup.routes[self.mode.name])

    def tiles_in(self, page: Tag) -> list[list[Tag]]:
        frames = self.markup.board.required_in(page, "No Quordle board is showing")
        return [self.markup.tile.all_in(frame) for frame in frames]

    def revealed_in(self, page: Tag, boards: int) -> list[list[str]]:
        texts = (
            f"{tag.get('aria-label')} {tag.get_text()}" for tag in self.markup.answer.all_in(page)
        )
        found = list(filter(None, map(self.markup.answer_pattern.search, texts)))
        return [
            [m["word"].lower() for m in found if m["board"] == str(n + 1)] for n in range(boards)
        ]

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        frames = self.markup.board.all_in(page)
        tiles = len(self.markup.tile.all_in(frames[0])) if frames else 0
        fitting = [mode for mode in _MODES if mode.budget * WORD_LENGTH == tiles]
        if len(fitting) == 1:
            return fitting[0]
        links = [url, *(str(link.get("href")) for link in self.markup.current_link.all_in(page))]
        clues = [link.partition("#")[2] for link in links]
        shares = "\n".join(tag.get_text() for tag in self.markup.puzzle.all_in(page))
        clues += re.findall(r"(?m)^.*(?:Quordle|Daily|Weekly).*", shares)[:1]
        for clue in clues:
            for mode in reversed(fitting):
                if self.markup.routes[mode.name] in re.findall(r"[a-z]+", clue.lower()):
                    return mode
        return None

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        lists = {name: _words_under(key, script) for name, key in self.markup.word_keys.items()}
        if not lists[self.mode.bank]:
            return None
        # A word of another bank is not always accepted: Extreme has one that Classic refuses.
        accepted = (lists["accepted"] or fallback.accepted) | lists["classic"]
        bank = lists[self.mode.bank]
        return WordLists(bank - lists["not_drawn"], accepted | bank)

    def approach(self, tab: Tab, *, has_board: bool) -> str | None:
        if has_board:  # After a reload, the way is as long again.
            self._began, self._menu_visits = math.inf, 0
        if has_board or tab.view.cover or self._menu_visits == _MOST_MENU_VISITS:
            return None
        self._began = min(self._began, time.monotonic())
        if tab.click(self.markup.menu_link.filled(route=self.markup.routes[self.mode.name])):
            self._menu_visits += 1
            tab.until(lambda view: self.markup.board.all_in(view.soup), _ROUTE_PATIENCE)
        elif not self._menu_visits and time.monotonic() - self._began > _BLANK_PATIENCE:
            self._menu_visits += 1  # A route that is loaded directly may not start its game.
            tab.evaluate("route => { location.hash = route }", "#/")
        return None

    def why_no_board(self, tab: Tab) -> str | None:
        if self._menu_visits < _MOST_MENU_VISITS:
            return None
        return (
            f"The site keeps going back to its menu. It may open {self.mode.name} only after the "
            "day's Classic is won: play that first, as `playdle play quordle --all` does."
        )


def _words_under(key: str, script: str) -> frozenset[str]:
    """The words of `key:"..."`, or of the variable that `key:name` names."""
    # Each search starts with fixed text, which is many times faster than a word boundary.
    for use in re.finditer(rf"{re.escape(key)}\s*:\s*(?:{_WORDS}|([\w$]+))", script):
        if use[1]:
            return frozenset(re.findall(r"[a-z]{5}", use[1].lower()))
        name = re.escape(use[2])
        if value := re.search(rf"{name}(?<![\w$.]{name})\s*=\s*{_WORDS}", script):
            return frozenset(re.findall(r"[a-z]{5}", value[1].lower()))
    return frozenset()


SITE = Quordle
