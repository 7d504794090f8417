"""What every strategy is. Its name is its module's, and its docstring is its description."""

from abc import ABC, abstractmethod
from typing import ClassVar

from solver.lexicon import Lexicon
from solver.modes import DEFAULT_GAMES
from solver.position import Position

BOARD_GAMES = ("wordle", "quordle")


class Strategy(ABC):
    games: ClassVar[tuple[str, ...]] = DEFAULT_GAMES

    @abstractmethod
    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        """Up to `count` legal words, best first; always the same for the same position."""

    @classmethod
    def name(cls) -> str:
        return cls.__module__.rpartition(".")[2]

    def __str__(self) -> str:
        return self.name()


class Composite(Strategy):
    """A strategy made of others, which a spec gives it in braces."""

    takes_several: ClassVar[bool] = False

    def __init__(self, *children: Strategy) -> None:
        self.children = children

    def __str__(self) -> str:
        return f"{self.name()}{{{','.join(map(str, self.children))}}}"
