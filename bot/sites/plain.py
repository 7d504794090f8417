"""Any other game of Wordle boards: an entry of the `sites` setting, or a bare address."""

import re
from datetime import date

from bs4 import Tag

from bot.catalog import site_entry
from bot.catalog.entry import TILE_KEYS
from bot.selectors import Pattern, Query, Selectors
from bot.selectors.schema import BoardsMarkup
from bot.sites.tiles import TiledSite
from bot.sites.word_arrays import lists_among
from solver.errors import InputError
from solver.words import WordLists

_NUMBER = re.compile(r"(?:#|No\.|^)\s*(?P<number>\d[\d,]{0,6})")
_OTHER_WAYS_IN = ("practice", "unlimited", "free", "random", "normal", "standard", "english", "5")


class PlainSite(TiledSite[BoardsMarkup]):
    is_known = False
    reveals_answers = False

    def markup_in(self, selectors: Selectors) -> BoardsMarkup:
        entry = site_entry(self.mode)
        given = dict(entry.selectors) if entry else {}
        if given.get("tile"):
            given.setdefault("board", ["body"])
        else:
            given = {"puzzle": given.get("puzzle", [])}

        def query(name: str) -> Query:
            key = f"{self.mode.game}.{name}"
            try:
                return Query.checked(key, tuple(given.get(name, ())))
            except ValueError as error:
                raise InputError(f"In the `sites` setting, the selector {key} {error}.") from None

        return BoardsMarkup.model_construct(
            None,
            **{name: query(name) for name in ("board", "puzzle", *TILE_KEYS)},
            url="",
            skipped_hosts=[],
            puzzle_pattern=Pattern(f"{self.mode.game}.puzzle", (_NUMBER,)),
            script_pattern=Pattern("", ()),
        )

    def url(self, day: date | None, board: str | None) -> str:
        super().url(day, board)
        if entry := site_entry(self.mode):
            return entry.address()
        raise InputError("Name a game, or give its address with --url.")

    @property
    def essentials(self) -> tuple[Query, ...]:
        return self.markup.board, self.markup.tile

    @property
    def menu_labels(self) -> tuple[str, ...]:
        """A page given only by its address may be played in any of its modes."""
        labels = super().menu_labels
        return labels if self.mode.calendar else (*labels, "play", "start", *_OTHER_WAYS_IN)

    def tiles_in(self, page: Tag) -> list[list[Tag]]:
        frames = self.markup.board.required_in(page, "No board is showing")
        return [self.markup.tile.all_in(frame) for frame in frames]

    def lists_in(self, script: str, fallback: WordLists) -> WordLists | None:
        return lists_among(self.common.words_pattern, script, fallback)
