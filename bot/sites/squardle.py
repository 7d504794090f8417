"""Squardle, at fubargames.se."""

from __future__ import annotations

import math
import re
import time
from datetime import date
from itertools import takewhile
from typing import TYPE_CHECKING

from bs4 import Tag

from bot.selectors import Query
from bot.selectors.schema import SquardleKeys
from bot.sites.base import Reading, Site
from bot.sites.squardle_hints import letter_of, position_of, read_turns
from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.squardle.rules import SIDE, lines_of, row_squares
from solver.words import WordLists

if TYPE_CHECKING:
    from bot.browser.tab import Tab

_RESTART_AFTER = 3.0


class Squardle(Site[SquardleKeys]):
    enter_ends_reply = True  # Otherwise the large hints stay for five seconds.
    reveals_answers = False
    backspace_pause = 0.1  # The page drops one that comes within 90 ms of the last.
    grows_at_the_end = True

    _started_at = -math.inf

    @property
    def essentials(self) -> tuple[Query, ...]:
        return self.keys.board, self.keys.loaded

    @property
    def parts(self) -> tuple[Query, ...]:
        keys = self.keys
        return keys.board, keys.hint, keys.entry, keys.parked_cursor, keys.filled_hole, keys.puzzle

    def url(self, day: date | None, board: str | None) -> str:
        if not board or self.mode.name != "freeplay":
            return super().url(day, board)
        if not re.fullmatch(r"[A-Za-z0-9]{4}", board):
            raise InputError(f"A board id is four letters or digits, not {board[:20]!r}.")
        super().url(day, None)
        return self.keys.board_url.format(board=board)

    def read(self, page: Tag) -> Reading:
        self.keys.board.required_in(page, "No Squardle board is showing")
        position = position_of(self.mode, read_turns(page, self.keys))
        if position.outcome:
            lines = lines_of(self.mode) if position.outcome == "won" else []
            answers = tuple("".join(position.greens[square] for square in line) for line in lines)
            return Reading(position, answers, self.puzzle_in(page))
        typed = self._typed(page)
        refused = bool(typed and self.keys.refused_letter.all_in(page))
        return Reading(position, typed=typed, refused=refused)

    def _typed(self, page: Tag) -> str:
        if self.keys.parked_cursor.all_in(page):
            return ""  # The large letters are still those of the last guess.
        letters = {
            (int(at["x"]), int(at["y"])): letter_of(tag, self.keys)
            for tag in self.keys.entry.all_in(page)
            if (at := self.keys.entry_id_pattern.search(str(tag.get("id"))))
        }
        rows = ([letters.get(square, "") for square in row_squares(y)] for y in range(SIDE))
        return max(("".join(takewhile(bool, row)) for row in rows), key=len)

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        share = " ".join(tag.get_text() for tag in self.keys.puzzle.all_in(page)).lower()
        cursors = [turn.cursor for turn in read_turns(page, self.keys)]
        # From the second guess on, the hints tell, and they are known better than the squares.
        if any(k % 2 for k in cursors) if cursors[1:] else self.keys.filled_hole.all_in(page):
            return find_mode("squardle", "weekly")
        if re.search(r"[?&]s=\w{4}", f"{url} {share}"):
            return find_mode("squardle", "freeplay")
        return None

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        answers = self.keys.answers_pattern.search(script)
        others = self.keys.accepted_pattern.search(script)
        if not answers or not others:
            return None
        likely = frozenset(answers["words"].split())
        return WordLists(likely, likely.union(others["words"].split()))

    def approach(self, tab: Tab) -> str | None:
        keys = self.keys
        if not tab.has(keys.loaded):
            return f"the page's script to run (selector key {keys.loaded.key})"
        if tab.shows(keys.welcome):
            tab.ask("call", keys.close_welcome)
        if keys.hint.all_in(tab.view.soup):
            return None
        if tab.shows(keys.creating):
            return f"the board to be made (selector key {keys.creating.key})"
        if tab.shows(keys.cursor):
            return None
        if time.monotonic() - self._started_at > _RESTART_AFTER:
            if self._started_at > -math.inf and tab.shows(keys.counter):
                return None
            self._started_at = time.monotonic()
            tab.ask("call", keys.close_welcome + keys.start[self.mode.name])
        return f"a game to start (selector keys squardle.start and {keys.cursor.key})"

    def running_mode(self, tab: Tab) -> Mode | None:
        value = tab.evaluate("name => window[name]", self.keys.mode_variable)
        names = [name for name, number in self.keys.mode_values.items() if number == value]
        return find_mode("squardle", names[0]) if names else super().running_mode(tab)

    def agrees_to(self, question: str) -> bool:
        return bool(self.keys.confirm_pattern.search(question))

    def glance_at_row(self, tab: Tab) -> str | None:
        page = tab.glance([self.keys.entry, self.keys.parked_cursor])
        return None if page is None else self._typed(page)
