"""What every strategy is. A built-in one has its module's name. Its docstring describes it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.position import Position


class Strategy(ABC):
    kinds: ClassVar[tuple[str, ...]] = ("boards", "grid")  # the values of Mode.kind it plays

    @abstractmethod
    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        """Up to `count` legal words, best first; always the same for the same position."""

    def advise(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        """The ranking to show a person."""
        return self.rank(position, lexicon, count)

    @classmethod
    def name(cls) -> str:
        package, _, module = cls.__module__.rpartition(".")
        return module if package == __package__ else cls.__name__

    @classmethod
    def plays(cls, mode: Mode) -> bool:
        return mode.kind in cls.kinds

    def __str__(self) -> str:
        return self.name()


class Composite(Strategy):
    """A strategy made of others, which a spec gives it in braces."""

    takes_several: ClassVar[bool] = False

    def __init__(self, *children: Strategy) -> None:
        self.children = children

    def __str__(self) -> str:
        return f"{self.name()}{{{','.join(map(str, self.children))}}}"
