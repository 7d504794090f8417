"""The compiled parts against the plain rules."""

from collections import Counter
from functools import cache
from itertools import product
from math import log2
from random import Random

import numpy as np
import pytest

from solver.squardle.doubt import doubt_after
from solver.squardle.layout import letters_of, spell
from solver.squardle.moves import MoveCounter
from solver.squardle.rules import SquardlePosition, Turn, column_squares, grid_of, row_squares
from solver.squardle.search import BoardSearch
from tests.squardle.games import ANSWERS, BOARD, DAILY, WEEKLY, after, as_letters, drawn, unread

FEW_WORDS = sorted({*BOARD, *Random(0).sample(ANSWERS, 220)})


def search_among(words, position):
    return BoardSearch(position, letters_of(words), np.ones(len(words)))


def spelled(search, boards):
    return [tuple(spell(board[line]) for line in search.layout.lines) for board in boards.letters]


@cache
def every_board():
    crossing = {}
    for word in FEW_WORDS:
        crossing.setdefault(word[::2], []).append(word)
    starts = {pattern[:2] for pattern in crossing}
    boards = []
    for top, middle in product(FEW_WORDS, repeat=2):
        if all(top[k] + middle[k] in starts for k in (0, 2, 4)):
            for bottom in FEW_WORDS:
                columns = [crossing.get(top[k] + middle[k] + bottom[k], []) for k in (0, 2, 4)]
                boards += [(top, middle, bottom, *words) for words in product(*columns)]
    return [board for board in boards if len(set(board)) == 6]


@pytest.mark.parametrize("guesses", [[], ["eerie"], ["mummy"], ["jumbo", "sassy"], ["crane"] * 3])
def test_the_search_finds_just_the_boards_that_give_the_hints(guesses):
    positions = {board: after(DAILY, guesses, board) for board in every_board()}
    assert len(positions) > 50
    for position, _ in Counter(positions.values()).most_common(10):
        search = search_among(FEW_WORDS, position)
        boards = search.boards(10_000)
        assert boards.complete
        assert sorted(spelled(search, boards)) == sorted(
            board for board in positions if positions[board] == position
        )


@pytest.mark.parametrize("counts", [r"\d", r"\d$", r"(?<=o)\d"])
def test_an_unread_count_allows_every_count_from_one_up(counts):
    exact = {board: after(DAILY, ["eerie"], board) for board in every_board()}
    seen = {board: unread(position, counts) for board, position in exact.items()}
    doubled = [
        board for board in exact if {"y2", "r2", "o21", "o12"} & {*exact[board].turns[0].column}
    ]
    assert doubled
    for board in doubled[:10] + every_board()[:10]:
        search = search_among(FEW_WORDS, seen[board])
        alike = [other for other in seen if seen[other] == seen[board]]
        assert sorted(spelled(search, search.boards(10_000))) == sorted(alike)


@pytest.mark.parametrize("mode", [DAILY, WEEKLY])
def test_sampled_boards_give_the_hints_too(mode):
    position = after(mode, ["jumpy"], drawn(mode, 1))
    search = search_among(ANSWERS, position)
    for board in spelled(search, search.boards(50)):
        assert after(mode, ["jumpy"], board) == position


def test_a_sample_has_the_letters_and_the_entropy_of_the_whole():
    search = search_among(ANSWERS[::3], SquardlePosition(DAILY))
    whole, sample = search.boards(1_000_000, work=10**8), search.boards(3000)
    assert len(whole.chances) > 20 * len(sample.chances)

    def corners(letters, chances):
        return np.bincount(letters[:, 24], chances, 26)

    def entropy(boards):
        return boards.hidden_bits - boards.chances @ np.log2(boards.chances)

    expected = pytest.approx(corners(whole.letters, whole.chances), abs=0.03)
    assert corners(sample.letters, sample.chances) == expected
    assert corners(*whole.thinned(3000)) == expected
    assert entropy(sample) == pytest.approx(entropy(whole), abs=0.2)


@pytest.mark.parametrize("before", [[], ["qqqqq"], ["qqqqq"] * 2])
def test_doubt_is_the_entropy_that_the_hints_leave(before):
    boards, guesses = every_board()[:200], ["eerie", "mummy", "crane", "fuzzy"]
    expected = []
    for guess in guesses:
        replies = Counter(after(DAILY, [*before, guess], board) for board in boards)
        expected.append(sum(count * log2(count) for count in replies.values()) / len(boards))
    chances = np.full(len(boards), 1 / len(boards))
    doubt = doubt_after(letters_of(guesses), as_letters(DAILY, boards), chances, 2 * len(before))
    assert doubt == pytest.approx(expected, abs=1e-9)


def fewest_moves(position, answers, words):
    """For each word played first, by the rules alone."""
    grid = grid_of(position.mode, answers)

    @cache
    def greens(cursor, word):
        line = row_squares(cursor) + column_squares(cursor)
        return {s for s, letter in zip(line, word * 2, strict=True) if grid[s] == letter}

    @cache
    def cursor_after(cursor, open_squares):
        later = SquardlePosition(position.mode, (Turn("", cursor, (), ()),))
        vars(later)["open_squares"] = open_squares
        return later.cursor

    def count(first):
        level = {(position.cursor, position.open_squares - greens(position.cursor, first))}
        moves = 0
        while all(squares for _, squares in level):
            level = {(cursor_after(*state), state[1]) for state in level}
            level = {(k, squares - greens(k, word)) for k, squares in level for word in words}
            moves += 1
        return moves

    return [count(word) for word in words]


@pytest.mark.parametrize(("mode", "seed"), [*product([DAILY], range(10)), (WEEKLY, 1), (WEEKLY, 2)])
def test_the_moves_left_are_exact(mode, seed):
    answers, random = drawn(mode, seed), Random(seed)
    pairs = zip(answers, answers[mode.words // 2 :], strict=False)
    mixed = ["".join(map(random.choice, zip(*pair, strict=True))) for pair in pairs]
    words = [*answers, *mixed]
    position = after(mode, random.choices(words, k=mode.words // 3 + seed % 3), answers)
    counter = MoveCounter(position, letters_of(words))
    moves, _ = counter.moves_after(letters_of(words), as_letters(mode, [answers]), np.ones(1))
    assert moves == pytest.approx(fewest_moves(position, answers, words), abs=1e-4)
