"""What the play loop promises on every site and in every mode, checked on the practice sites."""

import time

import pytest

from bot.errors import BlockedError, SiteError
from bot.play import learn_lists, open_board, play_page
from bot.practice.banks import bank
from solver.modes import DEFAULT_GAMES, MODES, find_mode
from solver.words import shipped_lists
from tests.pages.helpers import ANSWERS, PACE, WINNING, Knowing

DAILIES = [(find_mode(game), None) for game in DEFAULT_GAMES] + [(find_mode("squardle"), "2022")]
MISSES = ("crane", "moist", "fjord", "nymph", "vivid", "jazzy", "whack", "quart", "bulge", "puppy")


def name_of(case):
    return " ".join(str(part) for part in case if part)


every_site = pytest.mark.parametrize(("mode", "markup"), DAILIES, ids=map(name_of, DAILIES))
every_game = pytest.mark.parametrize("mode", [find_mode(game) for game in DEFAULT_GAMES], ids=str)


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_the_solver_wins_in_one_page_load(play, mode):
    record, visit = play(mode, None, seed=1)
    puzzle = visit.puzzle()
    assert record.position == puzzle.position
    assert (record.position.mode, record.position.outcome) == (mode, "won")
    assert record.answers == puzzle.answers
    assert record.puzzle == visit.number(mode)
    assert record.entered == len(visit.taken) == len(puzzle.position.guesses) - mode.prefilled
    assert (visit.loads, visit.turned_down, visit.lures_taken) == (1, [], [])


@every_site
def test_a_half_played_board_is_resumed(play, mode, markup):
    first, *rest = WINNING[mode.game]
    seen = []
    record, visit = play(mode, played=[first], markup=markup, bot={"on_turn": seen.append})
    assert (record.position.outcome, visit.taken, record.entered) == ("won", rest, len(rest))
    assert [len(position.guesses) for position in seen] == list(range(1, len(rest) + 2))


@every_game
def test_no_key_is_pressed_on_a_finished_board(play, page, mode):
    page.add_init_script("keys = []; addEventListener('keydown', (e) => keys.push(e.key), true)")
    record, _ = play(mode, played=WINNING[mode.game])
    assert (record.position.outcome, record.entered) == ("won", 0)
    assert set(page.evaluate("keys")) <= {"Escape"}


@every_game
def test_a_loss_is_reported_with_the_answers_that_the_page_shows(play, mode):
    words = MISSES[: mode.budget]
    record, _ = play(mode, words, played=words[:-1])
    assert record.position.outcome == "lost"
    assert record.answers == (() if mode.game == "squardle" else ANSWERS[mode.game])


@every_site
def test_a_refused_word_is_cleared_and_not_tried_again(play, mode, markup):
    words = WINNING[mode.game]
    record, visit = play(mode, ("moist", *words), refuse=["moist"], markup=markup)
    assert (record.position.outcome, visit.taken) == ("won", list(words))
    assert {word for word, _ in visit.turned_down} == {"moist"}


@every_site
def test_no_turn_goes_to_a_garbled_word_or_an_offer(play, mode, markup):
    faults = ["dropped_keys", "late_dialog", "unknown_dialog", "stubborn_dialog", "renamed_classes"]
    _, visit = play(mode, faults=faults, markup=markup, seed=1)
    assert (visit.taken, visit.turned_down, visit.lures_taken) == (list(WINNING[mode.game]), [], [])


@every_game
def test_a_challenge_is_a_block(play, mode, impatient):
    with pytest.raises(BlockedError):
        play(mode, faults=["challenge"])


@every_game
def test_opening_a_board_types_nothing(page, server, selectors, mode):
    url = server.url_for(mode, pace=PACE, played=["crane"])
    assert open_board(page, mode, url, selectors).position.guesses == ("crane",)
    assert server.visit_of(url).taken == []


@every_game
def test_the_sites_lists_are_learned(page, server, selectors, mode):
    lists = learn_lists(page, mode, server.url_for(mode, pace=PACE), selectors)
    assert lists.accepted == shipped_lists().accepted
    assert lists.answers <= bank("classic")
    assert len(lists.answers) > 0.9 * len(bank("classic"))


@every_game
def test_the_deadline_ends_a_game(page, server, mode):
    url = server.url_for(mode, secrets=ANSWERS[mode.game], faults=["slow_load"])
    with pytest.raises(SiteError, match=r"Timeout|Time ran out"):
        play_page(page, mode, url, strategy=Knowing("crane"), deadline=time.monotonic() + 0.3)
    assert server.visit_of(url).taken == []
