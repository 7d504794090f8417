"""What the solver is told before a game: word lists and earlier answers."""

import logging
from datetime import date
from pathlib import Path

from bot.catalog import site_entry
from bot.support.cache import DiskCache
from bot.words.list_check import fits_known_words
from bot.words.past_answers import days_before, load_answers
from bot.words.word_files import read_words
from solver.errors import PlaydleError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.words import WordLists, combine_lists, shipped_lists

log = logging.getLogger(__name__)
_MOST_DAYS_UNMISSED = 30


def _lists_key(mode: Mode) -> str:
    return f"{mode.game}-{mode.bank}"


def save_lists(mode: Mode, lists: WordLists) -> None:
    """Keep lists learned from the live site, for every mode with the same bank."""
    entry = {"answers": sorted(lists.answers), "accepted": sorted(lists.accepted)}
    DiskCache("words")[_lists_key(mode)] = entry


def known_lists(mode: Mode) -> WordLists:
    """The word files of the site's entry, else its lists as last learned, else the shipped ones."""
    return with_word_files(mode, _learned_or_shipped(mode))


def with_word_files(mode: Mode, usual: WordLists) -> WordLists:
    """Each file of the site's entry beats the list that was learned or shipped."""
    entry = site_entry(mode)
    if not entry or not (entry.answers or entry.accepted):
        return usual
    answers = read_words(entry.answers) if entry.answers else None
    # Unlike `--answers`, a site's answers are not the only words that it takes.
    accepted = read_words(entry.accepted) if entry.accepted else usual.accepted
    return combine_lists(lambda: usual, answers, accepted | (answers or set()), closed=False)


def chosen_lists(mode: Mode, answers: Path | None, guesses: Path | None, closed: bool) -> WordLists:
    """The lists that `--answers`, `--guesses` and `--closed` ask for."""
    likely, accepted = (read_words(path) if path else None for path in (answers, guesses))
    return combine_lists(lambda: known_lists(mode), likely, accepted, closed)


def _learned_or_shipped(mode: Mode) -> WordLists:
    match DiskCache("words").get(_lists_key(mode)):
        case {"answers": [*answers], "accepted": [*accepted]}:
            lists = WordLists(frozenset(map(str, answers)), frozenset(map(str, accepted)))
            if fits_known_words(lists):
                return lists
    return shipped_lists()


def load_lexicon(mode: Mode, lists: WordLists | None = None, day: date | None = None) -> Lexicon:
    """Give `day` only for a real puzzle: the solver then knows the answers before that day."""
    past = _usable_answers() if day and mode.dated_answers else {}
    return Lexicon(mode, lists or known_lists(mode), past=past, day=day, store=DiskCache("solver"))


def missing_history(day: date) -> str | None:
    """A line for the user, if enough answers before that day are unknown to weaken the advice."""
    try:
        missing = len(set(days_before(day)).difference(load_answers()))
    except (PlaydleError, OSError):
        return None  # `load_lexicon` has said why.
    if missing <= _MOST_DAYS_UNMISSED:
        return None
    return f"{missing:,} earlier answers are missing. For better advice, run: playdle sync wordle"


def _usable_answers() -> dict[date, str]:
    try:
        return load_answers()
    except (PlaydleError, OSError) as error:
        log.warning("Going on without earlier answers: %s", error)
        return {}
