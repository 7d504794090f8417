"""Squardle, at fubargames.se."""

import re
import time
from contextlib import suppress
from datetime import date
from itertools import takewhile

from bs4 import Tag

from bot.browser.probes import Wanted
from bot.browser.tab import Tab
from bot.errors import SiteError
from bot.selectors import Query
from bot.selectors.schema import SquardleMarkup
from bot.sight import GridSight, Sight
from bot.sites.base import Reader, Reading, Site
from bot.sites.squardle_hints import letter_of, position_of, read_turns, seen_turns, with_arrows
from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.squardle.rules import SIDE, lines_of, row_squares
from solver.words import WordLists

_CURSOR_PATIENCE = 3.0
_START_SECONDS = 0.15  # The page drops keys for about this long.


class Squardle(Site[SquardleMarkup]):
    may_hide_typing = True
    key_ends_reply = True  # Otherwise the large hints stay for five seconds.
    reveals_answers = False
    backspace_pause = 0.1  # The page drops one that comes within 90 ms of the last.
    grows_at_the_end = True

    _started_at: float | None = None
    _started_in = 0  # which load of the page

    @property
    def essentials(self) -> tuple[Query, ...]:
        return (self.markup.board,)

    @property
    def scoring_keys(self) -> tuple[str, ...]:
        return self.markup.hint.key, self.markup.hint_id_pattern.key

    @property
    def wanted(self) -> Wanted:
        markup = self.markup
        return Wanted(
            parts=(
                *(markup.board, markup.hint, markup.entry, markup.refused_letter),
                *(markup.parked_cursor, markup.filled_hole, markup.puzzle),
            )
        )

    def new_sight(self) -> Sight:
        return GridSight(self.common.refusal_pattern)

    def url(self, day: date | None, board: str | None) -> str:
        if not board or self.mode.name != "freeplay":
            return super().url(day, board)
        if not re.fullmatch(r"[A-Za-z0-9]{4}", board):
            raise InputError(f"A board id is four letters or digits, not {board[:20]!r}.")
        super().url(day, None)
        return self.markup.board_url.format(board=board)

    def read(self, page: Tag, seen: Tag | None = None) -> Reading:
        if not seen:
            self.markup.board.required_in(page, "No Squardle board is showing")
        position = position_of(
            self.mode, seen_turns(seen) if seen else read_turns(page, self.markup)
        )
        reader: Reader = "sight" if seen else "selectors"
        if position.outcome == "won":
            lines = lines_of(self.mode)
            answers = tuple("".join(position.greens[square] for square in line) for line in lines)
            position = with_arrows(position, answers)
            return Reading(position, answers, self.puzzle_in(page), read_by=reader)
        if position.outcome:
            return Reading(position, puzzle=self.puzzle_in(page), read_by=reader)
        typed = self._typed(page)
        refused = bool(typed and self.markup.refused_letter.all_in(page))
        return Reading(position, typed=typed, refused=refused, read_by=reader)

    def _typed(self, page: Tag) -> str:
        if self.markup.parked_cursor.all_in(page):
            return ""  # The large letters are still those of the last guess.
        letters = {
            (int(at["x"]), int(at["y"])): letter_of(tag, self.markup)
            for tag in self.markup.entry.all_in(page)
            if (at := self.markup.entry_id_pattern.search(str(tag.get("id"))))
        }
        rows = ([letters.get(square, "") for square in row_squares(y)] for y in range(SIDE))
        return max(("".join(takewhile(bool, row)) for row in rows), key=len)

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        share = " ".join(tag.get_text() for tag in self.markup.puzzle.all_in(page)).lower()
        cursors = []
        with suppress(SiteError):  # `read` says what is wrong with them.
            cursors = [turn.cursor for turn in read_turns(page, self.markup)]
        # From the second guess on, the hints tell, and they are known better than the squares.
        if any(k % 2 for k in cursors) if cursors[1:] else self.markup.filled_hole.all_in(page):
            return find_mode("squardle", "weekly")
        if re.search(r"[?&]s=\w{4}", f"{url} {share}"):
            return find_mode("squardle", "freeplay")
        return None

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        answers = self.markup.answers_pattern.search(script)
        others = self.markup.accepted_pattern.search(script)
        if not answers or not others:
            return None
        likely = frozenset(answers["words"].split())
        return WordLists(likely, likely.union(others["words"].split()))

    def approach(self, tab: Tab, *, has_board: bool) -> str | None:
        markup = self.markup
        if self._started_in != tab.loads:
            self._started_in, self._started_at = tab.loads, None
        if not tab.view.loaded and not tab.has(markup.loaded):
            return "the page's script to run"
        if tab.shows(markup.welcome):
            tab.ask("call", markup.close_welcome)
        if markup.hint.all_in(tab.view.soup):
            return None
        if tab.shows(markup.creating):
            return "the board to be made"
        if tab.shows(markup.cursor):
            return None
        if self._started_at is None:
            self._started_at = time.monotonic()
            tab.ask("call", markup.close_welcome + markup.start[self.mode.name])
        # With the markup changed, no cursor is to be expected.
        patience = _CURSOR_PATIENCE if markup.board.all_in(tab.view.soup) else _START_SECONDS
        return "a game to start" if time.monotonic() - self._started_at < patience else None

    def running_mode(self, tab: Tab) -> Mode | None:
        value = tab.evaluate("name => window[name]", self.markup.mode_variable)
        names = [name for name, number in self.markup.mode_values.items() if number == value]
        return find_mode("squardle", names[0]) if names else super().running_mode(tab)

    def agrees_to(self, question: str) -> bool:
        return bool(self.markup.confirm_pattern.search(question))


SITE = Squardle
