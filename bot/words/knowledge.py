"""What the solver is told before a game: word lists and earlier answers."""

import logging
from datetime import date

from bot.support.cache import DiskCache
from bot.words.past_answers import load_answers
from solver.errors import PlaydleError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.words import WordLists, shipped_lists

log = logging.getLogger(__name__)


def _lists_key(mode: Mode) -> str:
    return f"{mode.game}-{mode.bank}"


def save_lists(mode: Mode, lists: WordLists) -> None:
    """Keep lists learned from the live site, for every mode with the same bank."""
    entry = {"answers": sorted(lists.answers), "accepted": sorted(lists.accepted)}
    DiskCache("words")[_lists_key(mode)] = entry


def known_lists(mode: Mode) -> WordLists:
    """The site's lists as last learned, or else the shipped ones."""
    match DiskCache("words").get(_lists_key(mode)):
        case {"answers": [*answers], "accepted": [*accepted]}:
            return WordLists(frozenset(answers), frozenset(accepted))
    return shipped_lists()


def load_lexicon(mode: Mode, lists: WordLists | None = None, day: date | None = None) -> Lexicon:
    """Give `day` only for a real puzzle: the solver then knows the answers before that day."""
    past = _usable_answers() if day and mode.dated_answers else {}
    return Lexicon(mode, lists or known_lists(mode), past=past, day=day, store=DiskCache("solver"))


def _usable_answers() -> dict[date, str]:
    try:
        return load_answers()
    except (PlaydleError, OSError) as error:
        log.warning("Going on without earlier answers: %s", error)
        return {}
