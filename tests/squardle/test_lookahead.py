from collections import defaultdict

import numpy as np
import pytest

from solver.squardle.layout import letters_of, spell
from solver.squardle.lookahead import Lookahead
from solver.squardle.moves import MoveCounter
from solver.squardle.search import BoardSearch
from tests.squardle.games import ANSWERS, DAILY, after, as_letters, drawn

WORDS = letters_of(ANSWERS)


def best_moves(position, boards):
    counter = MoveCounter(position, WORDS)
    return counter.moves_after(WORDS, as_letters(DAILY, boards), np.ones(len(boards)))[0].min()


def test_the_loss_is_what_sharing_the_next_guess_costs():
    losses = []
    for seed in range(4):
        position = after(DAILY, ["crane"], drawn(DAILY, seed))
        search = BoardSearch(position, WORDS, np.ones(len(WORDS)))
        letters = search.boards(1000).letters[:40]
        boards = [[spell(board[line]) for line in search.layout.lines] for board in letters]
        lookahead = Lookahead(position, WORDS, letters, np.ones(len(boards)))
        for guess in ("fuzzy", boards[0][1], boards[0][4]):
            groups = defaultdict(list)
            for board in boards:
                groups[position.play(guess, board)].append(board)
            blind = sum(best_moves(later, group) for later, group in groups.items())
            seeing = sum(best_moves(later, [b]) for later, group in groups.items() for b in group)
            losses.append(blind - seeing)
            found = lookahead.loss_after(letters_of([guess])[0])
            assert found == pytest.approx(blind - seeing, abs=1e-3)
    assert max(losses) > 1
