"""The solver's side of a game: its words, the ones that the site refused, and its next move."""

import logging
import time
from datetime import date

from bot.errors import SiteError
from bot.support.cache import DiskCache
from bot.words.knowledge import load_lexicon
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.position import Position
from solver.strategies.base import Strategy
from solver.words import WordLists, shipped_lists

log = logging.getLogger(__name__)

_MOST_REFUSALS = 25


class Chooser:
    """Only a `live` game reads or writes what is kept about the site."""

    def __init__(
        self, mode: Mode, strategy: Strategy, lists: WordLists, day: date | None, live: bool
    ) -> None:
        self.strategy, self.lists, self.live = strategy, lists, live
        self.day = day if live else None
        self.thinking_seconds = 0.0
        self._key = f"{mode.game}-{mode.bank}"
        self._refused: set[str] = set()  # in this game
        self._doubted = self._remembered() if live else set()  # perhaps wrongly
        self._refusals = 0
        self._lexicon: Lexicon | None = None

    def choose(self, position: Position) -> str:
        started = time.monotonic()
        try:
            return self._best(position)
        except ContradictionError:
            return self._best_of_all_words(position)
        finally:
            self.thinking_seconds += time.monotonic() - started

    def rule_out(self, word: str, *, certain: bool) -> None:
        log.info("The site does not take %s.", word.upper())
        (self._refused if certain else self._doubted).add(word)
        self._lexicon = self._lexicon and self._lexicon.without([word])
        # To leave out a likely answer on every later day, by mistake, would cost too much.
        if certain and self.live and word not in self.lists.answers:
            DiskCache("refused")[self._key] = sorted(self._remembered() | {word})
        self._refusals += 1
        if self._refusals > _MOST_REFUSALS:
            raise SiteError(f"The site refused {self._refusals} words. Is the page in English?")

    def _best(self, position: Position) -> str:
        if not self._lexicon or self._lexicon.mode != position.mode:
            lexicon = load_lexicon(position.mode, self.lists, self.day)
            unplayable = self._refused | self._doubted
            self._lexicon = lexicon.without(unplayable) if unplayable else lexicon
        words = self.strategy.rank(position, self._lexicon, 1)
        if not words:
            raise ContradictionError("No word is left to play.")
        return words[0]

    def _best_of_all_words(self, position: Position) -> str:
        """The answer may be missing from the lists, or have been ruled out by mistake."""
        self.lists = WordLists(self.lists.answers, self.lists.accepted | shipped_lists().accepted)
        self._doubted.clear()
        self._lexicon = None
        try:
            return self._best(position)
        except ContradictionError as error:
            raise SiteError(
                f"The tiles contradict each other, or hide a word that the bot lacks. {error}"
            ) from None

    def _remembered(self) -> set[str]:
        words = DiskCache("refused").get(self._key)
        return set(map(str, words)) if isinstance(words, list) else set()
