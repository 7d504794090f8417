"""Puzzles for practice and benchmarks: drawn from a seed, or given and checked."""

from collections.abc import Sequence
from random import Random

from solver.errors import InputError
from solver.modes import Mode
from solver.squardle.rules import SIDE, grid_of
from solver.words import WordLists, parse_word


def draw_secrets(mode: Mode, lists: WordLists, random: Random) -> tuple[str, ...]:
    answers = sorted(lists.answers)
    if len(answers) < mode.words + mode.prefilled:
        raise InputError(f"Too few answers to draw a game of {mode}: {len(answers)}.")
    if mode.game == "squardle":
        from solver.squardle.generate import draw_board

        return draw_board(mode, answers, random)
    return tuple(random.sample(answers, mode.words))


def draw_prefilled(
    mode: Mode, lists: WordLists, secrets: Sequence[str], random: Random
) -> tuple[str, ...]:
    """The guesses that the site plays for you, in a mode that has them."""
    if not mode.prefilled:
        return ()
    return tuple(random.sample(sorted(lists.answers.difference(secrets)), mode.prefilled))


def checked_secrets(mode: Mode, words: Sequence[str], lists: WordLists) -> tuple[str, ...]:
    secrets = [parse_word(word) for word in words]
    if mode.words == 2 * SIDE and len(secrets) == SIDE:
        # The columns of a full square spell its rows.
        secrets = [*map("".join, zip(*secrets, strict=True)), *secrets]
    if len(secrets) != mode.words:
        wanted = f"{mode.words} words" if mode.words > 1 else "one word"
        raise InputError(f"A game of {mode} hides {wanted}, not {len(secrets)}.")
    for word in secrets:
        if word not in lists.answers and word not in lists.accepted:
            raise InputError(f"{word.upper()} is neither an answer nor an accepted word.")
        if lists.closed and word not in lists.answers:
            raise InputError(f"{word.upper()} is not among the answers, and the list is closed.")
    if mode.game == "squardle":
        grid_of(mode, secrets)
    return tuple(secrets)
