"""Small word lists and games, so that no test waits for a search of the whole dictionary."""

from solver.modes import find_mode
from solver.notation import turns_of
from solver.position import start
from solver.words import WordLists, shipped_lists

WORDLE, QUORDLE, SQUARDLE = map(find_mode, ("wordle", "quordle", "squardle"))
FOUR = ("hello", "world", "tests", "value")
BOARD = ("magic", "unite", "dwelt", "mound", "guise", "cleat")
FULL_BOARD = (
    "spice",
    "coral",
    "aloud",
    "rinse",
    "foyer",
    "scarf",
    "polio",
    "irony",
    "cause",
    "elder",
)
ANSWERS_BY_COUNT = {1: FOUR[:1], 4: FOUR, 6: BOARD, 10: FULL_BOARD}  # by a mode's number of words
ATCH = ("batch", "catch", "hatch", "latch", "match", "patch", "watch")
PLAYED = "crane slate moist stair bound works tweet usurp ebony perky sease essay clamp mould"
ANSWERS = frozenset(
    [*sorted(shipped_lists().answers)[::12], *FOUR, *BOARD, *FULL_BOARD, *ATCH, *PLAYED.split()]
)
LISTS = WordLists(ANSWERS, ANSWERS | frozenset(sorted(shipped_lists().accepted)[::60]))


def played(mode, guesses, answers):
    position = start(mode)
    for guess in guesses.split():
        position = position.play(guess, answers)
    return position


def turns(mode, guesses, answers):
    return turns_of(played(mode, guesses, answers))
