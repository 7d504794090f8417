import numpy as np

from solver.lexicon import Lexicon
from solver.position import Position
from solver.strategies.base import Composite
from solver.strategies.english import letters_held
from solver.strategies.one_board import OpenBoard, choose_board
from solver.strategies.splits import splits_of

# Trying a candidate already splits the rest in two: that one, and the others.
_GROUPS_WORTH_A_PROBE = 3


class Speculate(Composite):
    """When the candidates differ in one slot only, first test most of those letters at once."""

    kinds = ("boards",)

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        probes = _probes(choose_board(position, lexicon))
        others = self.children[0].rank(position, lexicon, count)
        return list(dict.fromkeys(probes + others))[:count]


def _probes(board: OpenBoard) -> list[str]:
    """The one best probe, if there is reason and time for it."""
    if len(board.candidates) < _GROUPS_WORTH_A_PROBE or board.position.guesses_left == 1:
        return []
    differing = (board.letters != board.letters[0]).any(axis=0)
    if differing.sum() != 1:
        return []
    splits = splits_of(board, board.candidates, np.ones(len(board.candidates)))
    if splits.groups.max() < _GROUPS_WORTH_A_PROBE:
        return []
    # Holding a letter does not test it if the fixed slots have it too, so groups come first.
    held = letters_held(board.lexicon.letters[splits.guesses])
    return splits.best_by(1, splits.groups, held[:, board.letters[:, differing][:, 0]].sum(axis=1))
