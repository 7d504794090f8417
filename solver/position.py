"""What the two kinds of game have in common."""

from solver.boards import BoardsPosition
from solver.modes import Mode
from solver.squardle.rules import SquardlePosition

Position = BoardsPosition | SquardlePosition


def start(mode: Mode) -> Position:
    return SquardlePosition(mode) if mode.kind == "grid" else BoardsPosition.start(mode)
