from dataclasses import replace

import pytest

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.squardle import planner
from solver.squardle.rules import SquardlePosition
from solver.strategies.hints import Hints
from solver.words import WordLists, shipped_lists
from tests.shared_data import shared
from tests.squardle.games import ANSWERS, BOARD, DAILY, WEEKLY, after, drawn, played_out, unread

START = SquardlePosition(DAILY)
OPENERS = ["crane", "mould", "fight"]


def with_g_on_solved_squares(position):
    typed = START
    for turn in position.turns:
        row = ["g" if (x, turn.cursor) in typed.greens else h for x, h in enumerate(turn.row)]
        column = ["g" if (turn.cursor, y) in typed.greens else h for y, h in enumerate(turn.column)]
        typed = typed.extended(turn.guess, row, column)
    return typed


def test_best_wins_in_far_fewer_guesses_than_the_baseline(lexicon):
    boards = [drawn(DAILY, seed) for seed in range(8)]
    best = [played_out(START, board, lexicon) for board in boards]
    baseline = [played_out(START, board, lexicon, Hints().rank) for board in boards]
    assert {game.outcome for game in best} == {"won"}
    assert sum(len(game.turns) for game in best) <= 8 * len(boards)
    assert sum(len(game.turns) for game in baseline) >= 9 * len(boards)


@pytest.mark.parametrize("rank", [planner.rank, Hints().rank])
@pytest.mark.parametrize("board", [BOARD, drawn(DAILY, 1), drawn(DAILY, 2)])
def test_a_game_is_won_with_no_count_of_arrows_read(lexicon, rank, board):
    start = after(DAILY, ["eerie", "sassy"], board)
    game = played_out(start, board, lexicon, lambda position, *rest: rank(unread(position), *rest))
    assert "?" in str(unread(game).turns[0])
    assert game.outcome == "won"


def test_the_first_seven_weeklies_are_won(site_lists):
    lexicon = Lexicon(WEEKLY, site_lists)
    for line in shared("games/squardle-weekly-7.txt").read_text().splitlines():
        columns = line.split()
        answers = [*map("".join, zip(*columns, strict=True)), *columns]
        assert played_out(SquardlePosition(WEEKLY), answers, lexicon).outcome == "won"


@pytest.mark.parametrize("retyped", [False, True])
def test_a_real_game_is_followed_to_its_end(site_lists, retyped):
    lexicon = Lexicon(DAILY, site_lists)
    answers = ("rigid", "bacon", "shone", "rebus", "gecko", "dance")
    position = START
    for line in shared("games/squardle-daily-67.txt").read_text().splitlines():
        guess, cursor, row, column = line.split()
        assert position.cursor == int(cursor)
        position = position.play(guess, answers)
        assert str(position.turns[-1]) == f"{guess} {row} {column}"
        seen = with_g_on_solved_squares(position) if retyped else position
        found = planner.candidates(seen, lexicon)
        assert all(word in line.words for word, line in zip(answers, found, strict=True))
    assert position.outcome == "won"
    assert [line.words for line in found] == [(word,) for word in answers]


def test_a_board_of_unlikely_words_is_found_unless_the_list_is_closed():
    lists = WordLists(frozenset(ANSWERS) - set(BOARD), shipped_lists().accepted)
    game = played_out(after(DAILY, OPENERS, BOARD), BOARD, Lexicon(DAILY, lists))
    assert game.outcome == "won"
    with pytest.raises(ContradictionError):
        planner.rank(
            game.after(len(game.turns) - 1), Lexicon(DAILY, replace(lists, closed=True)), 1
        )


def test_a_board_that_holds_a_word_twice_is_still_won(lexicon):
    answers = ("heart", "abuse", "trend") * 2
    assert played_out(after(DAILY, OPENERS, answers), answers, lexicon).outcome == "won"


@pytest.mark.parametrize("guesses", [[], OPENERS[:2]])
def test_a_refused_word_is_not_played(guesses):
    lexicon = Lexicon(DAILY, WordLists(frozenset(BOARD), shipped_lists().accepted, closed=True))
    position = after(DAILY, guesses, BOARD)
    refused = set(planner.rank(position, lexicon, 20)) - set(BOARD)
    assert refused
    assert refused.isdisjoint(planner.rank(position, lexicon.without(refused), 20))


def test_the_same_position_gets_the_same_words_and_the_first_costs_least(lexicon):
    position = after(DAILY, OPENERS[:1], BOARD)
    words = planner.rank(position, lexicon, 5)
    assert planner.rank(position, Lexicon(DAILY), 1) == words[:1]
    costs = [planner.expected_guesses(position, lexicon, word) for word in [*words, "qqqqq"]]
    assert costs[0] == pytest.approx(min(costs), abs=0.004)  # the most paid for a familiar word
    assert 5 < costs[0] < costs[-1] < 9


def test_the_winning_word_costs_one_guess_and_any_other_two(lexicon):
    position = after(DAILY, [*OPENERS, *BOARD[:-1]], BOARD)
    costs = [planner.expected_guesses(position, lexicon, w) for w in (BOARD[-1], "qqqqq")]
    assert costs == pytest.approx([1, 2], abs=0.05)


@pytest.mark.parametrize("turns", range(4))
def test_candidates_hold_the_answers_likeliest_first(lexicon, turns):
    found = planner.candidates(after(DAILY, OPENERS[:turns], BOARD), lexicon)
    for answer, line in zip(BOARD, found, strict=True):
        assert answer in line.words
        assert list(line.chances) == sorted(line.chances, reverse=True)
        assert sum(line.chances) == pytest.approx(1)


@pytest.mark.parametrize(
    ("guess", "row", "column"),
    [
        ("crane", "w b b b b", "w b b b y1"),  # E is both absent and present
        ("crane", "y2 w w w w", "y2 w w w w"),  # two arrows for a single C
        ("crane", "w y1 w w w", "w w w w o12"),
        ("qqqqq", "g g g g g", "g g g g g"),
    ],
)
def test_impossible_hints_are_a_contradiction(lexicon, guess, row, column):
    with pytest.raises(ContradictionError, match="No board"):
        planner.rank(START.extended(guess, row.split(), column.split()), lexicon, 1)


def test_the_baseline_opens_by_rote_then_fits_the_cursor(lexicon):
    game = played_out(START, BOARD, lexicon, Hints().rank)
    assert list(game.guesses[:3]) == OPENERS
    assert game.outcome == "won"
    assert game.guesses[-1] in BOARD
    assert Hints().rank(START, lexicon.without(["crane"]), 1) != ["crane"]


def test_among_equal_guesses_an_answer_is_played(lexicon):
    position = after(DAILY, BOARD[:3], BOARD)
    assert planner.rank(position, lexicon, 1) == ["slang"]


def test_a_tried_opener_leads_only_where_it_suits_the_words(lexicon):
    assert planner.rank(START, lexicon, 1) == ["sarin"]
    assert "sarin" not in planner.rank(START, lexicon.without(["sarin"]), 100)
    one_board = Lexicon(DAILY, WordLists(frozenset(BOARD), shipped_lists().accepted, closed=True))
    assert planner.rank(START, one_board, 1)[0] in BOARD


def test_the_other_words_offered_are_more_familiar_than_those_that_cost_least(lexicon):
    position = after(DAILY, OPENERS[:1], BOARD)
    offered = planner.rank(position, lexicon, 100)
    cheapest = sorted(offered, key=lambda word: planner.expected_guesses(position, lexicon, word))

    def obscurity(words):
        return sum(lexicon.vocabulary.obscurity[lexicon.index[word]] for word in words[:5])

    assert obscurity(offered) < obscurity(cheapest)
