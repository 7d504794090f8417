"""The games that a benchmark plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Self

from solver.draws import checked_answers, draw_answers, draw_prefilled
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.words import WordLists, parse_word

DRAWN_GAMES = 1000


@dataclass(frozen=True)
class Game:
    answers: tuple[str, ...]
    prefilled: tuple[str, ...] = ()
    day: date | None = None

    @classmethod
    def of(cls, mode: Mode, words: Sequence[str], lists: WordLists) -> Self:
        """From the words that the site plays first, if any, and then the answers."""
        prefilled = tuple(map(parse_word, words[: mode.prefilled]))
        return cls(checked_answers(mode, words[mode.prefilled :], lists), prefilled)


def usual_games(mode: Mode, lists: WordLists, count: int | None, seed: int) -> list[Game]:
    """Seeded draws. With one board and no count, each answer once."""
    if mode.words == 1 and not count:
        return [Game((word,)) for word in sorted(lists.answers)]
    random = Random(seed)
    return [_drawn(mode, lists, random) for _ in range(count or DRAWN_GAMES)]


def _drawn(mode: Mode, lists: WordLists, random: Random) -> Game:
    """No person sees these games, so every answer may come up."""
    answers = draw_answers(mode, lists, random, shunned=frozenset())
    return Game(answers, draw_prefilled(mode, lists, answers, random, shunned=frozenset()))


def checked_opener(word: str | None, lexicon: Lexicon) -> str | None:
    if not word:
        return None
    if lexicon.mode.prefilled:
        raise InputError(f"An opener does not apply to {lexicon.mode}: the site plays first.")
    if (opener := parse_word(word)) not in lexicon.index:
        raise InputError(f"The opener {opener.upper()} is not an accepted word.")
    return opener
