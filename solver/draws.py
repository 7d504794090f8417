"""Puzzles for practice and benchmarks: drawn from a seed, or given and checked."""

from collections.abc import Callable, Sequence, Set
from random import Random

from solver.errors import InputError
from solver.modes import Mode
from solver.squardle.rules import SIDE, grid_of
from solver.words import OFFENSIVE, WordLists, parse_word


def draw_answers(
    mode: Mode, lists: WordLists, random: Random, *, shunned: Set[str] = OFFENSIVE
) -> tuple[str, ...]:
    return _avoiding(shunned, lists.answers, lambda words: _draw_puzzle(mode, words, random))


def draw_prefilled(
    mode: Mode,
    lists: WordLists,
    answers: Sequence[str],
    random: Random,
    *,
    shunned: Set[str] = OFFENSIVE,
) -> tuple[str, ...]:
    """The guesses that the site plays for you, in a mode that has them."""
    if not mode.prefilled:
        return ()
    others = lists.answers.difference(answers)
    return _avoiding(shunned, others, lambda words: _draw_guesses(mode, words, random))


def _avoiding(
    shunned: Set[str], words: Set[str], draw: Callable[[list[str]], tuple[str, ...]]
) -> tuple[str, ...]:
    """Only a draw with a shunned word is made again, so other seeds keep their puzzles."""
    drawn = draw(sorted(words))
    return drawn if shunned.isdisjoint(drawn) else draw(sorted(words - shunned))


def _draw_puzzle(mode: Mode, answers: list[str], random: Random) -> tuple[str, ...]:
    _check_enough(mode, answers, mode.words + mode.prefilled)
    if mode.kind == "grid":
        from solver.squardle.generate import draw_board

        return draw_board(mode, answers, random)
    return tuple(random.sample(answers, mode.words))


def _draw_guesses(mode: Mode, words: list[str], random: Random) -> tuple[str, ...]:
    _check_enough(mode, words, mode.prefilled)
    return tuple(random.sample(words, mode.prefilled))


def _check_enough(mode: Mode, words: list[str], needed: int) -> None:
    if len(words) < needed:
        raise InputError(f"Too few answers to draw a game of {mode}: {len(words)}.")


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
