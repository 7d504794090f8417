"""The solver's side of a game: its words, the ones that the site refused, and its next move."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.errors import SiteError, UnplayableError
from bot.play.mending import mended
from bot.play.refusals import refused_lately, remember_refusal
from bot.play.typist import Verdict
from bot.sites.base import Site
from bot.words.knowledge import load_lexicon
from solver.boards import BoardsPosition
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.position import Position
from solver.strategies.base import Strategy
from solver.words import WordLists, shipped_lists

log = logging.getLogger(__name__)

_MOST_REFUSALS = 25
_MOST_REFUSED_OPENERS = 6
_MOST_IGNORED_IN_A_ROW = 3


@dataclass
class Chooser:
    """Only a `live` game reads or writes what is kept about the site."""

    site: Site[Any]
    strategy: Strategy
    lists: WordLists
    page_words: Callable[[], frozenset[str]]  # unchecked, so only for when `lists` fall short
    day: date | None
    live: bool
    thinking_seconds: float = 0

    def __post_init__(self) -> None:
        self._refused: set[str] = set()  # in this game, with a notice
        self._doubted = set(refused_lately(self.site.mode) if self.live else ())  # perhaps wrongly
        self._verdicts: list[tuple[int, Verdict]] = []  # each with the number of guesses before it
        self._lexicon: Lexicon | None = None

    def choose(self, position: Position) -> str:
        started = time.monotonic()
        try:
            return self._best(position)
        except ContradictionError:
            return self._best_of_all_words(position)
        finally:
            self.thinking_seconds += time.monotonic() - started

    def rule_out(self, word: str, verdict: Verdict, position: Position) -> None:
        log.info("The site does not take %s.", word.upper())
        (self._refused if verdict is Verdict.REFUSED else self._doubted).add(word)
        self._lexicon = self._lexicon and self._lexicon.without([word])
        # To leave out a likely answer on later days, by mistake, would cost too much.
        if self.live and verdict is not Verdict.IGNORED and word not in self.lists.answers:
            remember_refusal(position.mode, word)
        if not self.site.is_known and not self._verdicts:
            self._expect_fewer_words(word, position)
        self._verdicts.append((len(position.guesses), verdict))
        self._check_refusals(len(position.guesses))

    def _expect_fewer_words(self, refused: str, position: Position) -> None:
        """A clone that lacks one word lacks many. They come back if nothing else fits."""
        listed = self.page_words()
        if listed and refused not in listed and listed.issuperset(position.guesses):
            self.lists = WordLists(self.lists.answers & listed or listed, listed)
        elif not listed and self.lists == shipped_lists():
            self._doubted |= self.lists.accepted - self.lists.answers
        self._lexicon = None

    def _check_refusals(self, turn: int) -> None:
        if self._verdicts.count((turn, Verdict.IGNORED)) > _MOST_IGNORED_IN_A_ROW:
            raise SiteError("The page does not take the bot's keys.")
        if len(self._verdicts) >= (_MOST_REFUSALS if turn else _MOST_REFUSED_OPENERS):
            raise UnplayableError(
                f"The site refused {len(self._verdicts)} English words. Is it in another language?"
            )

    def _best(self, position: Position) -> str:
        if not self._lexicon or self._lexicon.mode != position.mode:
            lexicon = load_lexicon(position.mode, self.lists, self.day if self.live else None)
            unplayable = self._refused | self._doubted
            self._lexicon = lexicon.without(unplayable) if unplayable else lexicon
        if not self.site.is_known and isinstance(position, BoardsPosition):
            position = mended(position, self._lexicon)
        words = self.strategy.rank(position, self._lexicon, 1)
        if not words:
            raise ContradictionError("No word is left to play.")
        return words[0]

    def _best_of_all_words(self, position: Position) -> str:
        """The answer may be missing from the lists, or have been ruled out by mistake."""
        accepted = self.lists.accepted | shipped_lists().accepted | self.page_words()
        self.lists = WordLists(self.lists.answers, accepted)
        self._doubted.clear()
        self._lexicon = None
        try:
            return self._best(position)
        except ContradictionError as error:
            raise SiteError(
                "The tiles contradict each other, or hide a word that the bot lacks.",
                f"{error} {position.boards_as_turns()}",
            ) from None
