"""The solver's side of a game: its words, the ones that the site refused, and its next move."""

import logging
import time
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


class Chooser:
    """Only a `live` game reads or writes what is kept about the site."""

    def __init__(
        self, site: Site[Any], strategy: Strategy, lists: WordLists, day: date | None, live: bool
    ) -> None:
        self.site, self.strategy, self.lists, self.live = site, strategy, lists, live
        self.day = day if live else None
        self.thinking_seconds = 0.0
        self._refused: set[str] = set()  # in this game, with a notice
        self._doubted = set(refused_lately(site.mode)) if live else set()  # perhaps wrongly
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
        if not self.site.is_known and not self._verdicts and self.lists == shipped_lists():
            # A clone that lacks one word lacks many. Rare ones come back if nothing else fits.
            self._doubted |= self.lists.accepted - self.lists.answers
            self._lexicon = None
        self._verdicts.append((len(position.guesses), verdict))
        self._check_refusals(len(position.guesses))

    def _check_refusals(self, turn: int) -> None:
        if self._verdicts.count((turn, Verdict.IGNORED)) > _MOST_IGNORED_IN_A_ROW:
            raise SiteError("The page does not take the bot's keys.")
        if len(self._verdicts) >= (_MOST_REFUSALS if turn else _MOST_REFUSED_OPENERS):
            raise UnplayableError(
                f"The site refused {len(self._verdicts)} English words. Is it in another language?"
            )

    def _best(self, position: Position) -> str:
        if not self._lexicon or self._lexicon.mode != position.mode:
            lexicon = load_lexicon(position.mode, self.lists, self.day)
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
        self.lists = WordLists(self.lists.answers, self.lists.accepted | shipped_lists().accepted)
        self._doubted.clear()
        self._lexicon = None
        try:
            return self._best(position)
        except ContradictionError as error:
            raise SiteError(
                "The tiles contradict each other, or hide a word that the bot lacks.", str(error)
            ) from None
