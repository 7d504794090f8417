"""Choose a word for a game of boards."""

import numpy as np

from solver import reply_table
from solver.boards import BoardsPosition
from solver.errors import ContradictionError
from solver.feedback import REPLY_COUNT, SOLVED
from solver.lexicon import Lexicon
from solver.planner import Candidates


def candidates(position: BoardsPosition, lexicon: Lexicon) -> list[Candidates]:
    boards = []
    for board, replies in enumerate(position.replies):
        if SOLVED in replies:
            boards.append(Candidates((position.guesses[replies.index(SOLVED)],), (1.0,)))
            continue
        words = reply_table.candidates(position, lexicon, board)
        if not len(words):
            raise ContradictionError(f"No known word fits the feedback on board {board + 1}.")
        words = words[np.argsort(-lexicon.weights[words], kind="stable")]
        chances = lexicon.weights[words] / lexicon.weights[words].sum()
        boards.append(Candidates(tuple(lexicon.words[w] for w in words), tuple(chances.tolist())))
    return boards


def _guesses_needed(position: BoardsPosition, lexicon: Lexicon) -> np.ndarray:
    """A one-step estimate for every word, from the entropy that it leaves."""
    everyone = np.arange(len(lexicon.words))
    needed = np.ones(len(everyone))
    boards = candidates(position, lexicon)
    for board in position.unsolved:
        words = np.array([lexicon.index[word] for word in boards[board].words[:400]])
        chances = np.array(boards[board].chances[:400])
        table = reply_table.reply_table(lexicon, words)
        mass = np.zeros((REPLY_COUNT, len(everyone)))
        for row, chance in zip(table, chances, strict=True):
            mass[row, everyone] += chance
        left = (mass * np.log2(mass + 1e-300)).sum(axis=0) - chances @ np.log2(chances)
        needed += 1 - mass[SOLVED] + 0.3 * left
    return needed


def rank(position: BoardsPosition, lexicon: Lexicon, count: int) -> list[str]:
    legal = reply_table.legal_guesses(position, lexicon)
    order = np.argsort(_guesses_needed(position, lexicon)[legal], kind="stable")
    return [lexicon.words[word] for word in legal[order[:count]]]


def expected_guesses(position: BoardsPosition, lexicon: Lexicon, word: str) -> float:
    return float(_guesses_needed(position, lexicon)[lexicon.index[word]])
