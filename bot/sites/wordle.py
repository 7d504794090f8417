"""Wordle, at the New York Times."""

from dataclasses import replace
from datetime import date

from bs4 import Tag

from bot.browser.probes import Wanted
from bot.browser.tab import Tab
from bot.selectors import Query, Selectors
from bot.selectors.schema import WordleMarkup
from bot.sites.base import Reading
from bot.sites.hard_switch import HardSwitch
from bot.sites.tiles import TiledSite
from bot.sites.word_arrays import lists_among
from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.position import Position
from solver.words import WordLists, is_word

_DAILY, _HARD = find_mode("wordle"), find_mode("wordle", "hard")


class Wordle(TiledSite[WordleMarkup]):
    def __init__(self, mode: Mode, selectors: Selectors) -> None:
        super().__init__(mode, selectors)
        self._switch = HardSwitch(self.markup)
        self._switch_unread = False

    @property
    def essentials(self) -> tuple[Query, ...]:
        return self.markup.row, self.markup.tile

    @property
    def wanted(self) -> Wanted:
        usual, markup = super().wanted, self.markup
        return replace(
            usual,
            parts=(*usual.parts, markup.toast, markup.hard_switch),
            states=(*usual.states, markup.flipping, markup.switched_on),
            board_parts=self.mode.budget,
            passes=(markup.proceed,),
        )

    def url(self, day: date | None, board: str | None) -> str:
        if not day or day == date.today():
            return super().url(None, board)
        assert self.mode.calendar
        first = self.mode.calendar.day_zero
        if not first <= day < date.today():
            raise InputError(f"Wordle's archive runs from {first} to yesterday, so has no {day}.")
        return self.markup.archive_url.format(date=day.isoformat())

    def tiles_in(self, page: Tag) -> list[list[Tag]]:
        rows = self.markup.row.required_in(page, "No Wordle board is showing")
        return [[tile for row in rows for tile in self.markup.tile.all_in(row)]]

    def revealed_in(self, page: Tag, boards: int) -> list[list[str]]:
        return [
            [
                text.lower()
                for text in self._toasts(page)
                if text.isupper() and is_word(text.lower())
            ]
        ]

    def read(self, page: Tag, seen: Tag | None = None) -> Reading:
        reading, markup, toasts = super().read(page, seen), self.markup, self._toasts(page)
        return replace(
            reading,
            refused=reading.refused or any(map(markup.refusal_pattern.search, toasts)),
            too_easy=any(map(markup.hard_refusal_pattern.search, toasts)),
            busy=reading.busy or any(map(markup.flipping.matches, markup.tile.all_in(page))),
        )

    def _toasts(self, page: Tag) -> list[str]:
        return [toast.get_text().strip() for toast in self.markup.toast.all_in(page)]

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        return _HARD if self._switch.state_in(page) else None

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        return lists_among(self.markup.words_pattern, script, fallback)

    @property
    def menu_labels(self) -> tuple[str, ...]:
        return ("play", "admire puzzle", "daily")

    def running_mode(self, tab: Tab) -> Mode | None:
        return None  # The switch is behind a dialog, which only the hooks below open.

    def before_game(self, tab: Tab, position: Position) -> None:
        if position.guesses:
            self._follow(self._switch.read(tab))
        elif self.mode.hard:
            if not self._switch.turn_on(tab):  # The bot keeps to the rules all the same.
                self.note_stale(self.markup.settings_button.key, self.markup.hard_switch.key)
        else:
            self._switch.put_back(tab)
            self._switch_unread = True  # Any first guess is legal, so the look can wait.

    def while_scoring(self, tab: Tab) -> None:
        if self._switch_unread:
            self._switch_unread = False
            self._follow(self._switch.read(tab))
            tab.clear_covers()

    def after_game(self, tab: Tab) -> None:
        self._switch.put_back(tab)

    def _follow(self, is_hard: bool | None) -> None:
        if is_hard is not None:
            self.mode = _HARD if is_hard else _DAILY


SITE = Wordle
