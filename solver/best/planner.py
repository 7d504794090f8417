"""Choose a word for a game of boards."""

import numpy as np

from solver import reply_table
from solver.best import many_boards, one_board
from solver.boards import BoardsPosition
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.planner import Candidates
from solver.reply_table import Indices
from solver.scoring import SOLVED

# Allowances of work. A hundred million take about a twentieth of a second.
_WORK = 200_000_000
_OPENER_WORK = 400_000_000
# Closed lists are for exact results, and their opener is found once.
_CLOSED_WORK, _CLOSED_OPENER_WORK = 600_000_000, 4_000_000_000
_MOST_CANDIDATES = 2500
# The measured mean for each board that is still unopened. Earlier guesses make later boards quick.
_GUESSES_BY_SEQUENCE_BOARD = {1: 1.5, 2: 1.3, 3: 1.2}
# Part of the keys of stored results: raise it when the search changes.
_REVISION = 2


def candidates(position: BoardsPosition, lexicon: Lexicon) -> list[Candidates]:
    boards = []
    for board, replies in enumerate(position.replies):
        if SOLVED in replies:
            boards.append(Candidates((position.guesses[replies.index(SOLVED)],), (1.0,)))
        else:
            words = _fitting(position, lexicon, board)
            words = words[np.argsort(-lexicon.weights[words], kind="stable")]
            boards.append(Candidates(lexicon.spell(words), tuple(lexicon.chances(words).tolist())))
    return boards


def rank(
    position: BoardsPosition, lexicon: Lexicon, count: int, *, for_person: bool = False
) -> list[str]:
    if not position.guesses:
        return _openers(position, lexicon.at_start_of_quarter(), count)
    if _shows_one_board(position):
        work = _CLOSED_WORK if lexicon.lists.closed else _WORK
        words = one_board.rank(_first_board(position, lexicon), work, count, for_person=for_person)
    else:
        boards = _open_boards(position, lexicon)
        words = many_boards.rank(lexicon, boards, position.guesses_left, for_person)
    return list(lexicon.spell(words[:count]))


def expected_guesses(position: BoardsPosition, lexicon: Lexicon, word: str) -> float:
    if position.guesses:
        return _expected_guesses(position, lexicon, word)
    mode, settled = position.mode, lexicon.at_start_of_quarter()
    name = f"expected-{_REVISION}-{mode.words}-{mode.hard}-{mode.sequence}-{word}"
    return settled.remember(name, lambda: _expected_guesses(position, settled, word))


def _expected_guesses(position: BoardsPosition, lexicon: Lexicon, word: str) -> float:
    if not _shows_one_board(position):
        return many_boards.expected_guesses(lexicon, _open_boards(position, lexicon), word)
    means = _GUESSES_BY_SEQUENCE_BOARD
    unopened = sum(means[min(board, max(means))] for board in position.unsolved[1:])
    return unopened + one_board.expected_guesses(_first_board(position, lexicon), word)


def _openers(position: BoardsPosition, lexicon: Lexicon, count: int) -> list[str]:
    """What opens one board well opens many well, so games of any size share the result."""
    problem = _first_board(position, lexicon)
    work = _CLOSED_OPENER_WORK if lexicon.lists.closed else _OPENER_WORK
    wanted = 1 if count == 1 else len(lexicon.words)
    return lexicon.remember(
        f"openers-{_REVISION}-{problem.left}-{problem.hard}-{wanted}",
        lambda: list(lexicon.spell(one_board.rank(problem, work, wanted, strict=True))),
    )[:count]


def _shows_one_board(position: BoardsPosition) -> bool:
    return len(position.unsolved) == 1 or position.mode.sequence


def _first_board(position: BoardsPosition, lexicon: Lexicon) -> one_board.Problem:
    first, *later = position.unsolved
    return one_board.Problem(
        lexicon,
        _likeliest_first(position, lexicon, first)[:_MOST_CANDIDATES],
        reply_table.legal_guesses(position, lexicon),
        left=position.guesses_left - len(later),
        hard=position.mode.hard,
    )


def _open_boards(position: BoardsPosition, lexicon: Lexicon) -> list[Indices]:
    return [_likeliest_first(position, lexicon, board) for board in position.unsolved]


def _likeliest_first(position: BoardsPosition, lexicon: Lexicon, board: int) -> Indices:
    """Equally likely words are scattered, so that a list cut short is a fair sample."""
    words = _fitting(position, lexicon, board)
    return words[np.lexsort((words * 40503 % 65536, -lexicon.weights[words]))]


def _fitting(position: BoardsPosition, lexicon: Lexicon, board: int) -> Indices:
    words = reply_table.candidates(position, lexicon, board)
    if not len(words):
        where = f" on board {board + 1}" if position.mode.words > 1 else ""
        raise ContradictionError(f"No known word fits the feedback{where}.")
    return words
