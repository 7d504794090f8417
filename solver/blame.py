"""When nothing fits the replies, find the turn that was probably mistyped."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from solver.boards import BoardsPosition
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.notation.fields import TurnError
from solver.planner import Candidates, planner_for
from solver.position import Position
from solver.scoring import REPLY_COUNT, SOLVED, colours_of, digits_of, score
from solver.squardle.rules import SquardlePosition, Turn, hint_for, lines_of

# How much less likely a story gets with each wrong turn in it, and with each wrong tile.
_WRONG_TURN, _WRONG_TILE = 0.1, 0.03


class WrongTurnError(TurnError, ContradictionError):
    """Nothing fits, and this turn is the likeliest cause."""

    def __init__(self, message: str, turn: int, board: int | None = None) -> None:
        super().__init__(message, turn)
        self.board = board  # from 0; None in Squardle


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
    colours = np.array([colours_of(reply) for reply in range(REPLY_COUNT)])
    for board in position.unsolved:
        slips = np.array(
            [
                (colours[score(guess.encode(), slots, np.int8)] != colours[reply]).sum(axis=1)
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
        board,
    )


def _blame_squardle(position: SquardlePosition, lexicon: Lexicon) -> WrongTurnError:
    """Leave out each turn in its turn, and see which comes closest to the board that is left."""
    turns = position.turns
    slips = {}
    for number, turn in enumerate(turns):
        others = replace(position, turns=turns[:number] + turns[number + 1 :])
        with suppress(ContradictionError):
            slips[number] = _slips(turn, others, lexicon)
    if not slips and len(turns) == 1:
        raise ContradictionError("No board can be made from these words.")
    if not slips:
        # Several turns are wrong, so start with the earlier ones.
        return _blame_squardle(position.after(len(turns) - 1), lexicon)
    number = min(reversed(slips), key=slips.__getitem__)
    return WrongTurnError(
        f"No board fits the hints. Turn {number + 1} ({turns[number]}) is probably wrong.",
        number + 1,
    )


def _slips(turn: Turn, others: SquardlePosition, lexicon: Lexicon) -> int:
    """On the others' likeliest board: the turn's wrong hints, and the words that are no answers."""
    words = [found.words[0] for found in planner_for(others.mode).candidates(others, lexicon)]
    lines = zip(lines_of(others.mode), words, strict=True)
    grid = {square: word[slot] for line, word in lines for slot, square in enumerate(line)}
    wrong = sum(
        hint != hint_for(grid, turn.guess, turn.cursor, square, letter)
        for square, (letter, hint) in turn.hints().items()
        if hint != "g" or square not in others.greens
    )
    return wrong + sum(word not in lexicon.lists.answers for word in words)
