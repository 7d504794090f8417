"""Seeded boards, for practice and benchmarks."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np

from solver.errors import ContradictionError, InputError
from solver.modes import Mode
from solver.squardle.layout import letters_of, spell
from solver.squardle.rules import SquardlePosition
from solver.squardle.search import BoardSearch

_POOL = 30


def draw_board(mode: Mode, answers: Sequence[str], random: Random) -> tuple[str, ...]:
    """Different words that cross as the mode needs: the rows, then the columns."""
    try:
        search = _search_among(mode, frozenset(answers))
        pool = search.boards(_POOL, seed=random.getrandbits(64))
    except ContradictionError:
        raise InputError(
            f"Found no {mode} board among these {len(answers):,} answers. Use a longer list."
        ) from None
    (board,) = random.choices(list(pool.letters), pool.chances.tolist())
    return tuple(spell(board[line]) for line in search.layout.lines)


@lru_cache(maxsize=4)
def _search_among(mode: Mode, answers: frozenset[str]) -> BoardSearch:
    return BoardSearch(SquardlePosition(mode), letters_of(sorted(answers)), np.ones(len(answers)))
