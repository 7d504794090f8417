"""What to play next in a position, and what the answers can still be."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from solver.blame import checked_candidates
from solver.decency import decent
from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.squardle.rules import SquardlePosition, cursors_of, lines_of
from solver.strategies.base import Strategy
from solver.words import OFFENSIVE

TOP = 5
_RANKED = 250
# Nearly any word could be the answer, so the best candidate needs this part of the top chance.
_FAIR_SHARE = 0.2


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
        self._known: dict[str, Suggestion] = {}
        found = zip(_labels(position), checked_candidates(position, lexicon), strict=True)
        self.hidden = [
            HiddenWord(label, solved, candidates.words, candidates.chances)
            for (label, solved), candidates in found
        ]

    @cached_property
    def words(self) -> list[str]:
        """The top words, best first; none once the game is over."""
        return self._ranking[: self._top]

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        return [self._suggestion(word) for word in self.words]

    @cached_property
    def best_candidate(self) -> Suggestion | None:
        """The best word that could be an answer, whether or not it is among the top words."""
        if self.position.outcome:
            return None
        chances = Counter[str]()
        for answer in self._in_play():
            chances.update(dict(zip(answer.words, answer.chances, strict=True)))
        likeliest = max(self._decent(list(chances)), key=chances.__getitem__)
        least = _FAIR_SHARE * chances[likeliest]
        return self._suggestion(next((w for w in self._ranking if chances[w] >= least), likeliest))

    @cached_property
    def _ranking(self) -> list[str]:
        if self.position.outcome:
            return []
        count = max(self._top + len(OFFENSIVE), _RANKED)
        return self._decent(self._strategy.advise(self.position, self._lexicon, count))

    def _decent(self, words: list[str]) -> list[str]:
        return decent(words, self.position, self._lexicon) or words

    def _in_play(self) -> list[HiddenWord]:
        """The unsolved answers that the next guess is played on."""
        answers, position = self.hidden, self.position
        if isinstance(position, SquardlePosition):
            cursors = cursors_of(position.mode)
            answers = answers[cursors.index(position.cursor) :: len(cursors)]
        unsolved = [answer for answer in answers if not answer.solved] or answers
        return unsolved[:1] if position.mode.sequence else unsolved

    def _suggestion(self, word: str) -> Suggestion:
        if word not in self._known:
            planner = planner_for(self.position.mode)
            expected = planner.expected_guesses(self.position, self._lexicon, word)
            self._known[word] = Suggestion(word, expected, self._chance_of(word))
        return self._known[word]

    def _chance_of(self, word: str) -> float:
        # No word is the answer twice in one puzzle, so the chances add up.
        return min(1.0, sum(answer.chance_of(word) for answer in self.hidden if not answer.solved))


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
