"""Strategies that think about one board at a time, and the choice of that board."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solver import reply_table
from solver.boards import BoardsPosition
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.position import Position
from solver.reply_table import Indices, Letters
from solver.strategies.base import Composite, Strategy
from solver.strategies.english import commonness


@dataclass(frozen=True)
class OpenBoard:
    """One unsolved board, as a position of its own. Word numbers are in alphabetical order."""

    position: BoardsPosition
    lexicon: Lexicon

    @cached_property
    def possible(self) -> Indices:
        """Every word that can be the answer, however unlikely."""
        words = reply_table.candidates(self.position, self.lexicon, 0)
        if not len(words):
            raise ContradictionError("No known word fits the feedback.")
        return words

    @cached_property
    def candidates(self) -> Indices:
        """The listed answers that fit; when none does, every word that fits."""
        listed = self.possible[_listed(self.lexicon)[self.possible]]
        return listed if len(listed) else self.possible

    @cached_property
    def letters(self) -> Letters:
        return self.lexicon.letters[self.candidates]

    def legal_guesses(self) -> Indices:
        return reply_table.legal_guesses(self.position, self.lexicon)

    def best_of(self, words: Indices, count: int, *scores: NDArray[Any]) -> list[str]:
        """The words with the highest first score; then the next score; then by the alphabet."""
        order = np.lexsort([-score for score in reversed(scores)])
        return [self.lexicon.words[word] for word in words[order[:count]].tolist()]


@lru_cache(maxsize=2)
def _listed(lexicon: Lexicon) -> NDArray[np.bool_]:
    return np.array([word in lexicon.lists.answers for word in lexicon.words])


@lru_cache(maxsize=2)  # Every child of a chain asks for the same boards.
def _open_boards(position: BoardsPosition, lexicon: Lexicon) -> list[OpenBoard]:
    showing = position.unsolved[:1] if position.mode.sequence else position.unsolved
    # Each of the other unsolved boards needs a guess of its own.
    budget = position.mode.budget - (len(position.unsolved) - 1)
    mode = replace(
        position.mode, words=1, sequence=False, budget=max(budget, len(position.guesses) + 1)
    )
    return [
        OpenBoard(BoardsPosition(mode, position.guesses, (position.replies[board],)), lexicon)
        for board in showing
    ]


def choose_board(
    position: Position, lexicon: Lexicon, cost: Callable[[int], int] = lambda candidates: candidates
) -> OpenBoard:
    """A board with one candidate, else the first whose number of candidates costs least."""
    assert isinstance(position, BoardsPosition)
    return min(
        _open_boards(position, lexicon),
        key=lambda board: (len(board.candidates) > 1, cost(len(board.candidates))),
    )


class CandidateScorer(Strategy):
    """Plays the candidate with the highest score."""

    kinds = ("boards",)
    ties_by_alphabet: ClassVar[bool] = False

    @abstractmethod
    def scores(self, board: OpenBoard) -> ArrayLike:
        """A number for each of `board.candidates`."""

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        board = choose_board(position, lexicon)
        tie_breaks = [] if self.ties_by_alphabet else [commonness(board.letters)]
        scores = np.asarray(self.scores(board), float)  # Unsigned numbers would sort wrongly.
        if scores.shape != board.candidates.shape:
            raise ValueError(f"`scores` must give {len(board.candidates)} numbers, one a candidate")
        return board.best_of(board.candidates, count, scores, *tie_breaks)


class BoardPolicy(Composite):
    """Shows its child one board alone."""

    kinds = ("boards",)

    @abstractmethod
    def cost(self, candidates: int) -> int:
        """The board with the lowest cost is played."""

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        board = choose_board(position, lexicon, self.cost)
        return self.children[0].rank(board.position, lexicon, count)
