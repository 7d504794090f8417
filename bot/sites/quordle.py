"""Quordle, at Merriam-Webster."""

from __future__ import annotations

import re
from datetime import date
from typing import TYPE_CHECKING

from bs4 import Tag

from bot.errors import SiteError
from bot.selectors import Query
from bot.selectors.schema import QuordleKeys
from bot.sites.base import Reading, Site
from bot.sites.tiles import ScoredRows, answers_of, position_of, read_board
from solver.modes import MODES, Mode
from solver.scoring import WORD_LENGTH
from solver.words import WordLists

if TYPE_CHECKING:
    from bot.browser.tab import Tab

_MODES = [mode for mode in MODES if mode.game == "quordle"]
_WORDS = r"""(["'`][A-Z]{5}(?: [A-Z]{5})*["'`]|\[\s*(?:["'][A-Z]{5}["'],?\s*)+\])"""


class Quordle(Site[QuordleKeys]):
    clears_refused_word = True

    @property
    def essentials(self) -> tuple[Query, ...]:
        return self.keys.board, self.keys.tile

    @property
    def parts(self) -> tuple[Query, ...]:
        return self.keys.board, self.keys.answer, self.keys.puzzle, self.keys.current_link

    def url(self, day: date | None, board: str | None) -> str:
        return super().url(day, board).format(route=self.keys.routes[self.mode.name])

    def read(self, page: Tag) -> Reading:
        boards = self._boards(page)
        position = position_of(self.mode, boards)
        typed = next((board.typed for board in boards if not board.solved), "")
        if not position.outcome:
            return Reading(position, typed=typed)
        revealed: list[list[str]] = [[] for _ in position.replies]
        for tag in self.keys.answer.all_in(page):
            match = self.keys.answer_pattern.search(f"{tag.get('aria-label')} {tag.get_text()}")
            if match and match["board"] in ("1", "2", "3", "4"):
                revealed[int(match["board"]) - 1].append(match["word"].lower())
        return Reading(position, answers_of(position, revealed), self.puzzle_in(page))

    def _boards(self, page: Tag) -> list[ScoredRows]:
        boards: list[ScoredRows] = []
        frames = self.keys.board.required_in(page, "No Quordle board is showing")
        for number, frame in enumerate(frames, start=1):
            tiles = self.keys.tile.all_in(frame)
            boards.append(read_board(tiles, self.mode, self.keys, f"Board {number}"))
            if self.mode.sequence and not boards[-1].solved:
                return boards  # The rest are hidden, whatever their tiles say.
        if len(boards) != self.mode.words:
            raise SiteError(
                f"The page is cut off or has changed: it has {len(boards)} boards, not "
                f"{self.mode.words} (selector key {self.keys.board.key})."
            )
        return boards

    def shown_mode(self, page: Tag, url: str) -> Mode | None:
        frames = self.keys.board.all_in(page)
        tiles = len(self.keys.tile.all_in(frames[0])) if frames else 0
        fitting = [mode for mode in _MODES if mode.budget * WORD_LENGTH == tiles]
        if len(fitting) == 1:
            return fitting[0]
        links = [url, *(str(link.get("href")) for link in self.keys.current_link.all_in(page))]
        clues = [link.partition("#")[2] for link in links]
        shares = "\n".join(tag.get_text() for tag in self.keys.puzzle.all_in(page))
        clues += re.findall(r"(?m)^.*(?:Quordle|Daily|Weekly).*", shares)[:1]
        for clue in clues:
            for mode in reversed(fitting):
                if self.keys.routes[mode.name] in re.findall(r"[a-z]+", clue.lower()):
                    return mode
        return None

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        lists = {name: _words_under(key, script) for name, key in self.keys.word_keys.items()}
        if not lists[self.mode.bank]:
            return None
        # A word of another bank is not always accepted: Extreme has one that Classic refuses.
        accepted = (lists["accepted"] or fallback.accepted) | lists["classic"]
        bank = lists[self.mode.bank]
        return WordLists(bank - lists["not_drawn"], accepted | bank)

    def approach(self, tab: Tab) -> str | None:
        link = self.keys.menu_link.filled(route=self.keys.routes[self.mode.name])
        if not self.keys.board.all_in(tab.view.soup):
            tab.click(link)
        return None

    def glance_at_row(self, tab: Tab) -> str | None:
        page = tab.glance([self.keys.entry])
        tiles = self.keys.entry.all_in(page)[:WORD_LENGTH] if page else []
        return "".join(tile.get_text().strip() for tile in tiles).lower() or None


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
