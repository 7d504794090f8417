"""Seeded puzzles, for practice and benchmarks."""

from random import Random

from solver.modes import Mode
from solver.words import WordLists


def draw_secrets(mode: Mode, lists: WordLists, random: Random) -> tuple[str, ...]:
    answers = sorted(lists.answers)
    if mode.game == "squardle":
        from solver.squardle.generate import draw_board

        return draw_board(mode, answers, random)
    return tuple(random.sample(answers, mode.words))
