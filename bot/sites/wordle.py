"""Wordle, at the New York Times."""

from __future__ import annotations

import re
from datetime import date
from itertools import pairwise
from typing import TYPE_CHECKING

from bs4 import Tag

from bot.selectors import Query, Selectors
from bot.selectors.schema import WordleKeys
from bot.sites.base import Reading, Site
from bot.sites.hard_switch import HardSwitch
from bot.sites.tiles import answers_of, position_of, read_board
from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.position import Position
from solver.words import WordLists, is_word

if TYPE_CHECKING:
    from bot.browser.tab import Tab

_DAILY, _HARD = find_mode("wordle"), find_mode("wordle", "hard")


class Wordle(Site[WordleKeys]):
    def __init__(self, mode: Mode, selectors: Selectors) -> None:
        super().__init__(mode, selectors)
        self._switch = HardSwitch(self.keys)
        self._switch_unread = False

    @property
    def essentials(self) -> tuple[Query, ...]:
        return self.keys.row, self.keys.tile

    @property
    def parts(self) -> tuple[Query, ...]:
        return self.keys.row, self.keys.toast, self.keys.puzzle, self.keys.hard_switch

    @property
    def passes(self) -> tuple[Query, ...]:
        return (self.keys.proceed,)

    def url(self, day: date | None, board: str | None) -> str:
        if not day or day == date.today():
            return super().url(None, board)
        assert self.mode.calendar
        first = self.mode.calendar.day_zero
        if not first <= day < date.today():
            raise InputError(f"Wordle's archive runs from {first} to yesterday, so has no {day}.")
        return self.keys.archive_url.format(date=day.isoformat())

    def read(self, page: Tag) -> Reading:
        keys = self.keys
        rows = keys.row.required_in(page, "No Wordle board is showing")
        tiles = [tile for row in rows for tile in keys.tile.all_in(row)]
        board = read_board(tiles, self.mode, keys, "The board")
        position = position_of(self.mode, [board])
        toasts = [toast.get_text().strip() for toast in keys.toast.all_in(page)]
        revealed = [toast.lower() for toast in toasts if toast.isupper() and is_word(toast.lower())]
        return Reading(
            position,
            answers_of(position, [revealed]),
            self.puzzle_in(page),
            typed=board.typed,
            refused=any(map(keys.refusal_pattern.search, toasts)),
            too_easy=any(map(keys.hard_refusal_pattern.search, toasts)),
            busy=any(map(keys.flipping.matches, tiles)),
        )

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        return _HARD if self._switch.state_in(page) else None

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        match = self.keys.words_pattern.search(script)
        if not match:
            return None
        # One array: the other words in alphabetical order, then the answers in no such order.
        words = re.findall(r"[a-z]{5}", match["words"])
        drops = [n for n, (a, b) in enumerate(pairwise(words), start=1) if b < a]
        shuffled = (n for n, later in zip(drops, drops[5:], strict=False) if later - n < 30)
        answers = frozenset(words[next(shuffled, len(words)) :])
        return WordLists(answers or fallback.answers.intersection(words), frozenset(words))

    def running_mode(self, tab: Tab) -> Mode | None:
        return None  # The switch is behind a dialog, which only the hooks below open.

    def screen_key(self, key: str) -> Query | None:
        return self.keys.screen_key.filled(key={"Enter": "↵", "Backspace": "←"}.get(key, key))

    def before_game(self, tab: Tab, position: Position) -> None:
        if position.guesses:
            self._follow(self._switch.read(tab))
        elif self.mode.hard:
            self._switch.turn_on(tab)
        else:
            self._switch.put_back(tab)
            self._switch_unread = True  # Any first guess is legal, so the look can wait.

    def while_scoring(self, tab: Tab) -> None:
        if self._switch_unread:
            self._switch_unread = False
            self._follow(self._switch.read(tab))

    def after_game(self, tab: Tab) -> None:
        self._switch.put_back(tab)

    def _follow(self, is_hard: bool | None) -> None:
        if is_hard is not None:
            self.mode = _HARD if is_hard else _DAILY
