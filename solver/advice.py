"""What to play next in a position, and what can still be hidden there."""

from dataclasses import dataclass
from functools import cached_property

from solver.blame import checked_candidates
from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.squardle.rules import SquardlePosition, cursors_of, lines_of
from solver.strategies.base import Strategy

TOP = 5


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_guesses: float  # still to play, this one included, with the best play after it
    chance: float  # that it is the answer of an unsolved board or line


@dataclass(frozen=True)
class HiddenWord:
    """A board of Wordle or Quordle, or a row or column of Squardle."""

    label: str
    solved: bool
    words: tuple[str, ...]  # all that fit, likeliest first
    chances: tuple[float, ...]

    def chance_of(self, word: str) -> float:
        return self.chances[self.words.index(word)] if word in self.words else 0.0


class Advice:
    """Raises ContradictionError if nothing fits. Words and figures are worked out on first use."""

    def __init__(
        self, position: Position, lexicon: Lexicon, strategy: Strategy, top: int = TOP
    ) -> None:
        self.position = position
        self._lexicon, self._strategy, self._top = lexicon, strategy, top
        found = zip(_labels(position), checked_candidates(position, lexicon), strict=True)
        self.hidden = [
            HiddenWord(label, solved, candidates.words, candidates.chances)
            for (label, solved), candidates in found
        ]

    @cached_property
    def words(self) -> list[str]:
        """The top words, best first; none once the game is over."""
        if self.position.outcome:
            return []
        return self._strategy.rank(self.position, self._lexicon, self._top)

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        expect = planner_for(self.position.mode).expected_guesses
        return [
            Suggestion(word, expect(self.position, self._lexicon, word), self._chance_of(word))
            for word in self.words
        ]

    def _chance_of(self, word: str) -> float:
        # No word is hidden twice in one puzzle, so the chances add up.
        return min(1.0, sum(hidden.chance_of(word) for hidden in self.hidden if not hidden.solved))


def _labels(position: Position) -> list[tuple[str, bool]]:
    """Each answer's name, and whether it is solved."""
    mode = position.mode
    if isinstance(position, SquardlePosition):
        names = [f"{line} {k + 1}" for line in ("Row", "Column") for k in cursors_of(mode)]
        return list(zip(names, map(position.open_squares.isdisjoint, lines_of(mode)), strict=True))
    return [
        (f"Board {board + 1}" if mode.words > 1 else "Answer", board not in position.unsolved)
        for board in range(mode.words)
    ]
