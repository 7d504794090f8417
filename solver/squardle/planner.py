"""Choose a word for Squardle."""

import numpy as np

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.planner import Candidates
from solver.squardle.doubt import Hinter, doubt_left
from solver.squardle.layout import LETTERS, Letters, Weights, bits_of, letters_of
from solver.squardle.moves import moves_after, patterns_of
from solver.squardle.rules import SIDE, SquardlePosition, cursors_of
from solver.squardle.search import Boards, BoardSearch

_BOARDS = 10_000
_MOVE_BOARDS = 1000
_SHORTLIST = 100
_GUESSES_PER_BIT = 0.1


def _fitting(position: SquardlePosition, lexicon: Lexicon) -> tuple[BoardSearch, Boards]:
    search = BoardSearch(position, lexicon.letters, lexicon.weights)
    try:
        return search, search.boards(_BOARDS)
    except ContradictionError:
        return search, search.boards(_BOARDS, distinct=False)


def _moves(
    position: SquardlePosition, lexicon: Lexicon, boards: Boards, guesses: Letters
) -> Weights:
    few = boards.thinned(_MOVE_BOARDS)
    patterns = patterns_of(lexicon.letters[lexicon.playable].tobytes())
    return 1 + moves_after(
        guesses, few.letters, few.chances, bits_of(position.open_squares), position.cursor,
        cursors_of(position.mode)[1], patterns,
    )  # fmt: skip


def _doubts(position: SquardlePosition, boards: Boards, guesses: Letters) -> Weights:
    hinter = Hinter(boards.letters, position.cursor)
    return _GUESSES_PER_BIT * np.array(
        [doubt_left(hinter.replies(g), boards.chances) for g in guesses]
    )


def _ranking(position: SquardlePosition, lexicon: Lexicon) -> list[str]:
    boards = _fitting(position, lexicon)[1]
    playable = np.flatnonzero(lexicon.playable)
    moves = _moves(position, lexicon, boards, lexicon.letters[playable])
    short = np.argsort(moves, kind="stable")[:_SHORTLIST]
    costs = moves[short] + _doubts(position, boards, lexicon.letters[playable[short]])
    return [lexicon.words[w] for w in playable[short[np.argsort(costs, kind="stable")]]]


def rank(position: SquardlePosition, lexicon: Lexicon, count: int) -> list[str]:
    if position.turns:
        return _ranking(position, lexicon)[:count]
    name = f"squardle-draft-{position.mode.words}"
    return lexicon.remember(name, lambda: _ranking(position, lexicon))[:count]


def expected_guesses(position: SquardlePosition, lexicon: Lexicon, word: str) -> float:
    boards, guess = _fitting(position, lexicon)[1], letters_of([word])
    return float((_moves(position, lexicon, boards, guess) + _doubts(position, boards, guess))[0])


def candidates(position: SquardlePosition, lexicon: Lexicon) -> list[Candidates]:
    search, boards = _fitting(position, lexicon)
    places = LETTERS ** np.arange(SIDE)[::-1]
    codes = lexicon.letters @ places
    found = []
    for number, line in enumerate(search.layout.lines):
        seen = np.searchsorted(codes, boards.letters[:, line] @ places)
        chances = np.bincount(seen, boards.chances, len(codes))
        if not boards.complete:
            unseen = search.beliefs.chances[number] * boards.chances.min()
            chances[search.beliefs.words[number]] += unseen
        words = np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]
        shares = chances[words] / chances.sum()
        found.append(Candidates(tuple(lexicon.words[w] for w in words), tuple(shares.tolist())))
    return found
