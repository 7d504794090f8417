"""Puzzles for practice and benchmarks: drawn from a seed, or given and checked."""

from collections.abc import Sequence
from random import Random

from solver.errors import InputError
from solver.modes import Mode
from solver.squardle.rules import SIDE, grid_of
from solver.words import WordLists, parse_word


def draw_answers(mode: Mode, lists: WordLists, random: Random) -> tuple[str, ...]:
    answers = sorted(lists.answers)
    if len(answers) < mode.words + mode.prefilled:
        raise InputError(f"Too few answers to draw a game of {mode}: {len(answers)}.")
    if mode.kind == "grid":
        from solver.squardle.generate import draw_board

        return draw_board(mode, answers, random)
    return tuple(random.sample(answers, mode.words))


def draw_prefilled(
    mode: Mode, lists: WordLists, answers: Sequence[str], random: Random
) -> tuple[str, ...]:
    """The guesses that the site plays for you, in a mode that has them."""
    if not mode.prefilled:
        return ()
    return tuple(random.sample(sorted(lists.answers.difference(answers)), mode.prefilled))


def checked_answers(mode: Mode, words: Sequence[str], lists: WordLists) -> tuple[str, ...]:
    answers = [parse_word(word) for word in words]
    if mode.words == 2 * SIDE and len(answers) == SIDE:
        # The columns of a full square spell its rows.
        answers = [*map("".join, zip(*answers, strict=True)), *answers]
    if len(answers) != mode.words:
        wanted = f"{mode.words} words" if mode.words > 1 else "one word"
        raise InputError(f"A game of {mode} hides {wanted}, not {len(answers)}.")
    for word in answers:
        if word not in lists.answers and word not in lists.accepted:
            raise InputError(f"{word.upper()} is neither an answer nor an accepted word.")
        if lists.closed and word not in lists.answers:
            raise InputError(f"{word.upper()} is not among the answers, and the list is closed.")
    if mode.kind == "grid":
        grid_of(mode, answers)
    return tuple(answers)
