import json
from dataclasses import replace
from datetime import date

import pytest

from bot.history.review import lexicon_for, review_game
from bot.history.store import save_game
from bot.words.knowledge import save_lists
from bot.words.past_answers import add_answers
from solver.lexicon import Lexicon
from solver.modes import find_mode
from solver.words import WordLists
from tests.history.games import QUORDLE, SQUARDLE, SQUARDLE_WIN, played, todays_number, wordle

ANSWERS = frozenset(f"abbey batch catch hatch latch match patch watch {QUORDLE} {SQUARDLE}".split())
LISTS = WordLists(ANSWERS, ANSWERS | {"clamp", *SQUARDLE_WIN.split()})


@pytest.fixture(autouse=True)
def small_lists(home, monkeypatch):
    monkeypatch.setattr("bot.words.knowledge.fits_known_words", lambda lists: True)
    for game in ("wordle", "quordle", "squardle"):
        save_lists(find_mode(game), LISTS)


def review(playdle, *arguments):
    return json.loads(playdle("review", "--json", *arguments).stdout)


def between_two(guesses):
    position = played("wordle", "match", guesses).position
    lists = WordLists(frozenset({"match", "watch"}), frozenset({"abbey"}), closed=True)
    return review_game(position, Lexicon(position.mode, lists))


def test_a_coin_toss_is_all_luck():
    (hit,) = between_two("match")
    miss, last = between_two("watch match")
    assert (hit.candidates_before, hit.candidates_after) == ([2], [1])
    assert (hit.skill, miss.skill, last.skill) == (100, 100, 100)
    assert (hit.luck, miss.luck, last.luck) == pytest.approx((0.5, -0.5, 0), abs=0.01)


def test_a_wasted_guess_is_all_skill():
    wasted, _ = between_two("abbey match")
    assert wasted.candidates_after == [2]
    assert wasted.best in ("match", "watch")
    assert wasted.skill == 60  # 1.5 guesses were needed, and now 2.5
    assert wasted.luck == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(
    "record",
    [
        played("wordle", "watch", "batch clamp hatch watch"),
        played("wordle hard", "watch", "batch catch watch"),
        played("quordle", QUORDLE, f"clamp {QUORDLE}"),
        played("quordle sequence", QUORDLE, f"clamp {QUORDLE}"),
        played("squardle", SQUARDLE, SQUARDLE_WIN),
    ],
    ids=lambda record: str(record.position.mode),
)
def test_skill_and_luck_account_for_every_guess(record, playdle):
    save_game(replace(record, player="me"))
    turns = review(playdle)["turns"]
    given_away = sum(turn["expected"] - turn["expected_with_best"] for turn in turns)
    luck = sum(turn["luck"] for turn in turns)
    assert turns[0]["expected_with_best"] + given_away - luck == pytest.approx(len(turns))
    assert [turn["guess"] for turn in turns] == list(record.position.guesses)
    assert turns[-1]["candidates_after"] == [1] * record.position.mode.words
    assert all(0 < turn["skill"] <= 100 for turn in turns)


def test_a_repeated_word_has_no_luck(playdle):
    save_game(played("quordle", QUORDLE, f"abbey abbey {QUORDLE}"))
    repeat = review(playdle)["turns"][1]
    assert repeat["luck"] == 0
    assert repeat["skill"] < 100


def test_a_lost_game_and_words_the_solver_lacks(playdle):
    save_game(played("wordle", "zatch", "batch catch hatch latch match qajaq"))
    output = playdle("review").stdout
    assert "Wordle 100, 2021-09-27: the bot lost after 6" in output
    assert "QAJAQ" in output
    assert "Answer: ZATCH" in output


def test_rescues_opening_rows_are_not_judged(playdle):
    save_game(played("quordle rescue", QUORDLE, f"clamp abbey {QUORDLE}"))
    assert [turn["skill"] is None for turn in review(playdle)["turns"][:3]] == [True, True, False]


def test_today_shows_only_when_its_game_is_named(playdle):
    today = todays_number()
    save_game(wordle(today))
    for arguments in ([], ["--date", date.today()], ["--puzzle", today]):
        output = playdle("review", *arguments, status=2).output
        assert "playdle review wordle" in output
        assert "abbey" not in output.lower()
    save_game(played("wordle", "watch", "watch", today - 1))
    assert review(playdle)["puzzle"] == today - 1
    assert review(playdle, "wordle")["puzzle"] == today


def test_any_day_of_its_week_finds_a_weekly(playdle):
    save_game(played("quordle weekly", QUORDLE, QUORDLE, 1))
    assert review(playdle, "--date", "2023-07-02")["puzzle"] == 1
    assert "no such game" in playdle("review", "--date", "2023-07-03", status=2).stderr


def test_a_share_text_has_nothing_to_review(playdle):
    playdle("import", paste="Wordle 100 3/6")
    assert "no words to review" in playdle("review", "wordle", status=2).stderr


def test_only_earlier_answers_are_known():
    record = wordle(day=date(2025, 1, 10))
    blind = lexicon_for(record).weights
    add_answers({date(2025, 1, 10): "abbey", date(2025, 1, 11): "batch"})
    assert (lexicon_for(record).weights == blind).all()
    add_answers({date(2025, 1, 9): "catch"})
    lexicon = lexicon_for(record)
    assert lexicon.weights[lexicon.index["catch"]] < lexicon.weights[lexicon.index["hatch"]]
