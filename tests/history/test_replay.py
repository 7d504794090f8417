import json
from datetime import date, timedelta

import pytest

from bot.history.store import Selection, find_game, load_entries, save_entries, save_game
from bot.records import BOT, REPLAY
from bot.words.past_answers import add_answers
from solver.modes import WORDLE_DAYS, find_mode
from solver.prior import answer_weights
from tests.history.games import QUORDLE, played, result, wordle

pytestmark = pytest.mark.usefixtures("small_lists")


def sync(words_by_puzzle, source="table"):
    add_answers({WORDLE_DAYS.day_of(n): word for n, word in words_by_puzzle.items()}, source)


def replay(playdle, *arguments):
    return json.loads(playdle("replay", "--json", "--workers", 1, *arguments).stdout)


def replays():
    return {entry.puzzle: entry for entry in load_entries(Selection(player=REPLAY))}


def test_only_past_puzzles_without_a_live_game_are_replayed_once(playdle):
    sync({1: "batch", 2: "abbey", 3: "watch", 4: "zatch"})
    add_answers({date.today(): "patch", date.today() + timedelta(1): "latch"})
    save_game(wordle(2))
    save_entries([result("Ana", 1, 6), result("Ana", 9, 3)])
    (report,) = replay(playdle, "--from", "2021-06-22")
    assert (report["replayed"], report["without_answers"]) == (2, 1)
    assert [report["replayed"] for _ in range(2) for report in replay(playdle)] == [1, 0]
    assert {n: e.answers for n, e in replays().items()} == {1: "batch", 3: "watch", 4: "zatch"}


def test_a_replay_is_compared_but_is_no_live_game(playdle):
    sync({1: "batch", 2: "watch"})
    save_entries([result("Ana", 1, None)])
    replay(playdle)
    ana, replayed = json.loads(playdle("stats", "--json").stdout)
    assert ana["against_bot"]["worse"] == 1
    assert (replayed["player"], replayed["won"], replayed["longest_streak"]) == (REPLAY, 2, 0)
    assert find_game(find_mode("wordle"), 1, BOT) is None


def test_the_solver_is_told_only_earlier_days(playdle, monkeypatch):
    told = {}

    def spy(mode, vocabulary, earlier, day):
        told[day] = set(earlier.values())
        return answer_weights(mode, vocabulary, earlier, day)

    monkeypatch.setattr("solver.lexicon.answer_weights", spy)
    sync({1: "batch", 2: "watch", 3: "patch"})
    replay(playdle)
    assert [told[WORDLE_DAYS.day_of(n)] for n in (1, 2, 3)] == [
        set(),
        {"batch"},
        {"batch", "watch"},
    ]


def test_a_corrected_answer_is_replayed_again(playdle):
    sync({1: "batch", 2: "batch"})
    replay(playdle)
    sync({1: "watch"}, "site")
    save_game(wordle(2, player="me"))
    replay(playdle)
    assert [entry.answers for entry in replays().values()] == ["watch", "abbey"]


def test_a_scraped_board_gives_the_answers_and_the_opening_rows(playdle):
    save_game(played("quordle rescue", QUORDLE, f"clamp abbey {QUORDLE}", player="me"))
    replay(playdle, "quordle")
    position = replays()[100].as_record().position
    assert (position.guesses[:2], position.outcome) == (("clamp", "abbey"), "won")
