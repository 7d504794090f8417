from random import Random

import pytest

from solver import Advice, Solver, Strategy
from solver.draws import draw_answers, draw_prefilled
from solver.errors import InputError
from solver.modes import find_mode
from solver.planner import planner_for
from solver.words import OFFENSIVE, WordLists, obscurity, shipped_lists

DECENT = frozenset(["crane", "moist", "light", "bumpy", "fjord", "waltz"])
MIXED = WordLists(DECENT | {"bitch", "whore"}, DECENT | OFFENSIVE)


class Fixed(Strategy):
    def __init__(self, *words):
        self.words = list(words)

    def rank(self, position, lexicon, count):
        return self.words[:count]


def test_no_offensive_word_is_drawn_or_prefilled():
    mode = find_mode("quordle", "rescue")
    for random in map(Random, range(30)):
        answers = draw_answers(mode, MIXED, random)
        assert {*answers, *draw_prefilled(mode, MIXED, answers, random)} == DECENT


def test_a_benchmark_can_draw_from_the_whole_list():
    drawn = draw_answers(find_mode("quordle"), MIXED, Random(0), shunned=frozenset())
    assert list(drawn) == Random(0).sample(sorted(MIXED.answers), 4)
    assert OFFENSIVE.intersection(drawn)


def test_a_list_of_only_offensive_words_is_refused():
    with pytest.raises(InputError, match="Too few answers"):
        draw_answers(find_mode("wordle"), WordLists(OFFENSIVE, OFFENSIVE), Random(0))


def test_an_offensive_word_is_suggested_only_if_it_may_be_the_answer():
    solver = Solver(strategy=Fixed("bitch", "pitch", "witch"))
    assert solver.suggest("sound:00000", top=2).words == ["pitch", "witch"]
    assert solver.suggest("ditch:02222", top=2).words == ["bitch", "pitch"]


@pytest.mark.parametrize(
    ("ranking", "best"), [("garum pight might light", "might"), ("garum pight", "eight")]
)
def test_the_best_candidate_is_the_first_with_a_fair_chance_or_else_the_likeliest(ranking, best):
    advice = Solver(strategy=Fixed(*ranking.split())).suggest("fight:02222", top=1)
    assert (advice.words, advice.best_candidate.word) == (["garum"], best)


def test_a_finished_game_has_no_best_candidate():
    assert Solver().suggest("crane:22222").best_candidate is None


@pytest.mark.parametrize(
    ("game", "turns"),
    [
        ("wordle", "slate:00102 crony:01000"),
        ("wordle", ""),
        ("quordle", "slate:00102,00000,10000,00011"),
    ],
)
def test_the_top_words_are_familiar_and_one_can_win(game, turns):
    advice = Solver(game).suggest(*turns.split())
    assert max(obscurity()[word] for word in advice.words) <= 0.7  # in an ordinary dictionary
    assert advice.best_candidate.word in shipped_lists().answers
    assert any(advice.best_candidate.word in answer.words for answer in advice.hidden)


def test_of_two_probes_that_are_as_good_the_familiar_one_is_played():
    answers, turn = ["hatch", "latch", "match", "patch"], "catch:02222"
    solver = Solver(answers=answers, guesses=["catch", "almpx", "plump"], closed=True)
    assert solver.suggest(turn, top=1).words == ["plump"]


@pytest.mark.parametrize(
    ("turns", "words"),
    [("crane:00000 moist:00000", ["bulgy", "fugly"]), ("slate:00102", ["cairn", "cardi"])],
)
def test_a_familiar_word_leads_a_strange_one_that_is_barely_better(turns, words):
    assert Solver().suggest(*turns.split(), top=2).words == words


def test_a_strange_word_leads_when_it_is_clearly_better():
    answers = ["hatch", "latch", "match", "patch"]
    solver = Solver(answers=answers, guesses=["catch", "almpx"])
    assert solver.suggest("catch:02222", top=1).words == ["almpx"]


def test_the_bot_plays_an_offensive_word_only_if_it_may_be_the_answer():
    answers = ["bound", "found", "hound", "round", "wound"]
    solver = Solver(answers=answers, guesses=["sound", "whore"], closed=True)
    position = solver.suggest("sound:02222").position
    assert planner_for(solver.mode).rank(position, solver.lexicon, 1) == ["whore"]
    assert solver.strategy.rank(position, solver.lexicon, 1)[0] in answers
    assert Solver().play("whore").outcome == "won"


def test_in_squardle_the_best_candidate_fits_the_row_or_column_in_play():
    solver = Solver("squardle")
    position = solver.play("rigid", "bacon", "shone", "rebus", "gecko", "dance").after(4)
    advice = Advice(position, solver.lexicon, solver.strategy)
    in_play = [a for a in advice.hidden if a.label.endswith(str(position.cursor + 1))]
    assert any(advice.best_candidate.word in answer.words for answer in in_play)
