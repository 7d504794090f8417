from datetime import date, timedelta
from functools import cache
from random import Random

import pytest

from solver.benchmark import run_benchmark
from solver.best import planner
from solver.boards import BoardsPosition, hard_mode_objection
from solver.draws import draw_answers
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.modes import MODES, find_mode, unnamed_mode
from solver.scoring import SOLVED, score
from solver.strategies.best import Best
from solver.words import WordLists, shipped_lists
from tests.shared_data import shared_words

WORDLE = find_mode("wordle")
STORE = {}


def play(mode, answers, lexicon=None):
    lexicon = lexicon or Lexicon(mode, store=STORE)
    position = BoardsPosition.start(mode)
    while not position.outcome:
        word = planner.rank(position, lexicon, 1)[0]
        assert not position.objection(word)
        position = position.play(word, answers)
    return position


def fewest_guesses(answers, accepted, hard):
    """The optimum, by trying every tree."""

    @cache
    def total(words, last):
        costs = []
        for guess in accepted:
            groups = {}
            for word in words:
                groups.setdefault(score(guess, word), []).append(word)
            if (len(groups) > 1 or SOLVED in groups) and not (
                last and hard_mode_objection(guess, *last)
            ):
                groups.pop(SOLVED, None)
                rest = (total(tuple(g), hard and (guess, reply)) for reply, g in groups.items())
                costs.append(len(words) + sum(rest))
        return min(costs)

    return total(tuple(answers), None)


@pytest.mark.parametrize("name", ["daily", "hard"])
@pytest.mark.parametrize("seed", range(4))
def test_small_games_are_played_perfectly(name, seed):
    mode, random = find_mode("wordle", name), Random(seed)
    alike = sorted(word for word in shipped_lists().answers if word[1] == "a" and word[4] == "e")
    accepted = random.sample(alike, 22)
    lists = WordLists(frozenset(accepted[:15]), frozenset(accepted), closed=True)
    games = [[word] for word in accepted[:15]]
    report = run_benchmark(mode, Lexicon(mode, lists), Best(), games, workers=1)
    assert report.total_guesses == fewest_guesses(accepted[:15], accepted, mode.hard)


@pytest.mark.parametrize(("name", "optimum"), [("daily", 7920), ("hard", 8122)])
def test_reaches_the_proven_optimum_from_salet(name, optimum):
    mode = find_mode("wordle", name)
    lists = WordLists(shared_words("answers-2315"), shared_words("accepted-12972"), closed=True)
    games = [[word] for word in lists.answers]
    report = run_benchmark(mode, Lexicon(mode, lists), Best(), games, "salet", workers=1)
    assert (report.total_guesses, report.won) == (optimum, len(games))


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.kind == "boards"], ids=str)
def test_wins_drawn_games_of_every_mode(mode):
    random = Random(1)
    for _ in range(4):
        assert play(mode, draw_answers(mode, shipped_lists(), random)).outcome == "won"


@pytest.mark.parametrize("answer", ["xylyl", "zoeae", "books", "jived"])
def test_finds_answers_outside_the_likely_list(answer):
    assert answer not in shipped_lists().answers
    assert play(WORDLE, [answer]).outcome == "won"


def test_probes_rather_than_walk_into_a_loss():
    trap = frozenset(["batch", "catch", "hatch", "latch", "match", "patch"])
    lexicon = Lexicon(WORDLE, WordLists(trap, trap | {"blimp", "fuzzy", "queue", "dizzy"}, True))
    position = BoardsPosition.scored(WORDLE, ["fuzzy", "queue", "dizzy"], ["hatch"])
    assert planner.rank(position, lexicon, 1) == ["blimp"]


def test_a_known_quordle_answer_goes_first():
    mode = find_mode("quordle")
    position = BoardsPosition.scored(mode, ["least"], ["hello", "world", "steal", "buggy"])
    assert planner.rank(position, Lexicon(mode), 1) == ["steal"]


@pytest.mark.parametrize("game", ["wordle", "quordle"])
def test_one_position_gets_one_word_and_never_a_refused_one(game):
    mode = find_mode(game)
    answers = ["buggy", "world", "mimic", "funny"][: mode.words]
    position = BoardsPosition.scored(mode, ["slate"], answers)
    first, *others = planner.rank(position, Lexicon(mode), 5)
    assert planner.rank(position, Lexicon(mode), 1) == [first]
    assert len({first, *others}) == 5
    assert first not in planner.rank(position, Lexicon(mode).without([first]), 50)


def test_a_refused_opener_is_not_played_again():
    lexicon, position = Lexicon(WORDLE, store=STORE), BoardsPosition.start(WORDLE)
    opener = planner.rank(position, lexicon, 1)
    assert planner.rank(position, lexicon.without(opener), 1) != opener


def test_expected_guesses_of_a_coin_toss():
    pair = frozenset(["super", "duper"])
    lexicon = Lexicon(WORDLE, WordLists(pair, pair | {"crane", "sound"}, closed=True))
    position = BoardsPosition.scored(WORDLE, ["crane"], ["super"])
    assert planner.expected_guesses(position, lexicon, "super") == pytest.approx(1.5)
    assert planner.expected_guesses(position, lexicon, "sound") == pytest.approx(2)


def test_replies_that_fit_nothing_are_an_error():
    position = BoardsPosition(WORDLE, ("crane", "crane"), ((0, 1),))
    with pytest.raises(ContradictionError):
        planner.rank(position, Lexicon(WORDLE), 1)


@pytest.mark.parametrize("boards", [2, 8, 32])
def test_wins_on_any_number_of_boards_when_words_are_refused_in_mid_game(boards):
    mode = unnamed_mode(boards, boards + 5)
    answers = draw_answers(mode, shipped_lists(), Random(boards))
    lexicon, position, refused = Lexicon(mode, store=STORE), BoardsPosition.start(mode), []
    while not position.outcome:
        word = planner.rank(position, lexicon, 1)[0]
        assert word not in refused
        if word not in answers and len(refused) < len(position.guesses):
            refused.append(word)
            lexicon = lexicon.without([word])
        else:
            position = position.play(word, answers)
    assert position.outcome == "won"


def test_games_of_any_size_share_an_opener_but_not_its_figure():
    store, figures = {}, []
    for mode in (unnamed_mode(1, 6), unnamed_mode(32, 37)):
        position, lexicon = BoardsPosition.start(mode), Lexicon(mode, store=store)
        [opener] = planner.rank(position, lexicon, 1)
        figures.append(planner.expected_guesses(position, lexicon, opener))
    assert sum(key.startswith("openers") for key in store) == 1
    assert figures == pytest.approx([3.5, 33.9], abs=0.3)


def test_one_search_for_an_opener_serves_a_quarter_and_sees_none_of_its_answers():
    first, words, store = date(2025, 1, 1), sorted(shipped_lists().answers)[::10], {}
    past = {first + timedelta(days=n - 100): word for n, word in enumerate(words)}
    before = {day: word for day, word in past.items() if day < first}
    lexicon = Lexicon(WORDLE, WordLists(frozenset(words), frozenset(words)), store=store)

    def searches_after(day, known):
        planner.rank(BoardsPosition.start(WORDLE), lexicon.on(day, known), 1)
        return len(store)

    assert searches_after(first, before) == searches_after(date(2025, 3, 31), past) == 1
    assert searches_after(date(2025, 4, 1), past) == 2
