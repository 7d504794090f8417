"""When nothing fits the feedback, find the turn that was probably mistyped."""

import numpy as np

from solver.boards import BoardsPosition
from solver.errors import ContradictionError
from solver.feedback import REPLY_COUNT, SOLVED, digits_of, marks_of, score
from solver.lexicon import Lexicon
from solver.planner import Candidates, planner_for
from solver.position import Position
from solver.squardle.rules import SquardlePosition

# How much less likely a story gets with each wrong turn in it, and with each wrong tile.
_WRONG_TURN, _WRONG_TILE = 0.1, 0.03


class WrongTurnError(ContradictionError):
    def __init__(self, message: str, turn: int) -> None:
        super().__init__(message)
        self.turn = turn  # counted from 1


def checked_candidates(position: Position, lexicon: Lexicon) -> list[Candidates]:
    if isinstance(position, BoardsPosition):
        _check_solved_boards(position)
    try:
        return planner_for(position.mode).candidates(position, lexicon)
    except ContradictionError as error:
        if not position.guesses:
            raise
        if isinstance(position, SquardlePosition):
            raise _blame_squardle(position, lexicon) from None
        raise _blame_boards(position, lexicon) or error from None


def _check_solved_boards(position: BoardsPosition) -> None:
    for board, replies in enumerate(position.replies):
        if SOLVED in replies:
            answer = position.guesses[replies.index(SOLVED)]
            for turn, (guess, reply) in enumerate(position.rows(board)):
                if score(guess, answer) != reply:
                    raise _wrong_row(position, board, turn, answer)


def _blame_boards(position: BoardsPosition, lexicon: Lexicon) -> WrongTurnError | None:
    """Weigh every word as the answer by the slips that it would take to give these rows."""
    # The scoring rule takes arrays too: here, a row of every word's letters for each slot.
    slots = list(lexicon.letters.T + ord("a"))
    marks = np.array([marks_of(reply) for reply in range(REPLY_COUNT)])
    for board in position.unsolved:
        slips = np.array(
            [
                (marks[score(guess.encode(), slots)] != marks[reply]).sum(axis=1)
                for guess, reply in position.rows(board)
            ]
        )
        if not len(slips) or lexicon.weights[~slips.any(axis=0)].any():
            continue
        odds = lexicon.weights * (_WRONG_TURN ** (slips > 0) * _WRONG_TILE**slips).prod(axis=0)
        odds_by_turn = (slips > 0) * odds
        turn = max(reversed(range(len(slips))), key=lambda turn: odds_by_turn[turn].sum())
        return _wrong_row(position, board, turn, lexicon.words[odds_by_turn[turn].argmax()])
    return None


def _wrong_row(position: BoardsPosition, board: int, turn: int, answer: str) -> WrongTurnError:
    guess, reply = position.rows(board)[turn]
    where = f" on board {board + 1}" if position.mode.words > 1 else ""
    return WrongTurnError(
        f"No known word fits the feedback{where}. Turn {turn + 1} "
        f"({guess}:{digits_of(reply)}) is probably wrong: "
        f"{answer.upper()} would give it {digits_of(score(guess, answer))}.",
        turn + 1,
    )


def _blame_squardle(position: SquardlePosition, lexicon: Lexicon) -> WrongTurnError:
    turns = position.turns
    turn = len(turns) - 1
    return WrongTurnError(
        f"No board fits the hints. Turn {turn + 1} ({turns[turn].guess}) is probably wrong.",
        turn + 1,
    )
