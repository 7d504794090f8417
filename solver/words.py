"""Word lists: the shipped dictionary, and lists that come from a site or a user."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from solver.errors import InputError

# Roughly the share of such words that a puzzle editor would use, by SCOWL level.
_PLAUSIBILITY_BY_LEVEL = {10: 1, 20: 1, 35: 0.9, 40: 0.8, 50: 0.5, 55: 0.2, 60: 0.15, 70: 0.03}
_PLAUSIBILITY_BY_FORM = {"base": 1, "past": 0.02, "plural": 0.002}
_OBSCURITY_BY_LEVEL = {10: 0, 20: 0, 35: 0.1, 40: 0.2, 50: 0.45, 55: 0.6, 60: 0.7, 70: 0.9}
OBSCURE = 0.005
_COMMON = 0.8
MOST_WORDS = 30_000
# Slurs and obscenities. Games accept them, but we draw none and suggest none as a mere probe.
OFFENSIVE = frozenset(
    """
    arsed arses bitch boner boong chink clits cocks coons cooze cunts dagos darky dicks dikey dildo
    dykes dykey faggy fagot fucks gippo gooks gooky gyppo gyppy gypsy hebes homos honky jewed jewie
    kafir kikes kraut lesbo lezes lezza lezzy micks minge munts negro niger nigga poofs poofy poove
    poovy porno prick pussy quims raped raper rapes sambo shite shits skank sluts spick spics spiks
    squaw titty turds twats wanks wanky whore
    """.split()  # noqa: SIM905
)
_WORD = re.compile(r"[a-z]{5}")


@dataclass(frozen=True)
class WordLists:
    """`answers` are the likely answers. Unless `closed`, any accepted word may be one too."""

    answers: frozenset[str]
    accepted: frozenset[str]
    closed: bool = False


def is_word(text: str) -> bool:
    return _WORD.fullmatch(text) is not None


def parse_word(text: str) -> str:
    word = text.strip().lower()
    if not is_word(word):
        raise InputError(f"{text.strip()[:40]!r} is not a word of five letters from A to Z.")
    return word


@cache
def _dictionary() -> tuple[list[str], list[str], list[str]]:
    """The shipped words, their SCOWL levels and their forms."""
    fields = files("solver").joinpath("data/words.txt").read_text(encoding="ascii").split()
    return fields[::3], fields[1::3], fields[2::3]


@cache
def plausibility() -> dict[str, float]:
    """Each shipped word, and how much it looks like an answer, from 0 to 1."""
    return {
        word: _PLAUSIBILITY_BY_LEVEL.get(int(level), OBSCURE) * _PLAUSIBILITY_BY_FORM[form]
        for word, level, form in zip(*_dictionary(), strict=True)
    }


def obscurity() -> dict[str, float]:
    """Each shipped word, and how strange it is to most people, from 0 to 1."""
    words, levels, _ = _dictionary()
    return {w: _OBSCURITY_BY_LEVEL.get(int(n), 1.0) for w, n in zip(words, levels, strict=True)}


@cache
def shipped_lists() -> WordLists:
    """The dictionary, with its everyday words as the likely answers."""
    words = plausibility()
    return WordLists(frozenset(w for w, p in words.items() if p >= _COMMON), frozenset(words))


def combine_lists(
    known: Callable[[], WordLists],
    answers: frozenset[str] | None,
    guesses: frozenset[str] | None,
    closed: bool,
) -> WordLists:
    """A user's own lists. Answers alone are also the guesses; `known` fills any other gap."""
    if answers:
        accepted = guesses or answers
    elif guesses:
        answers, accepted = known().answers & guesses or guesses, guesses
    else:
        usual = known()
        answers, accepted = usual.answers, usual.accepted
    if len(answers | accepted) > MOST_WORDS:
        raise InputError(f"The word lists are over the limit of {MOST_WORDS:,} words.")
    return WordLists(answers, accepted, closed)
