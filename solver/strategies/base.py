"""What every strategy is."""

from abc import ABC, abstractmethod

from solver.lexicon import Lexicon
from solver.position import Position


class Strategy(ABC):
    @abstractmethod
    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        """Up to `count` legal words, best first; always the same for the same position."""
