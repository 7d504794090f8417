"""Compile or load the kernels ahead of need, while the caller waits for something else."""

from collections.abc import Iterable
from threading import Thread, main_thread

from solver.modes import Mode
from solver.position import start
from solver.scoring import WORD_LENGTH
from solver.words import WordLists

_PROBE, *_ANSWERS = (letter * WORD_LENGTH for letter in "abcd")
_LISTS = WordLists(frozenset(_ANSWERS), frozenset([_PROBE]), closed=True)


def start_warming_up(modes: Iterable[Mode]) -> Thread:
    # Not a daemon: the process could crash if it ended in the middle of compiling.
    thread = Thread(target=_play_toy_games, args=[list(modes)])
    thread.start()
    return thread


def _play_toy_games(modes: list[Mode]) -> None:
    from solver.lexicon import Lexicon  # The caller does not wait for NumPy either.
    from solver.planner import planner_for

    for mode in modes:
        if main_thread().is_alive():
            position = start(mode).play(_PROBE, _ANSWERS[:1] * mode.words)
            planner_for(mode).rank(position, Lexicon(mode, _LISTS), 1)
