import json
from dataclasses import replace
from datetime import date

import pytest

from bot.history.review import lexicon_for, review_game
from bot.history.store import load_entries, save_game
from bot.words.past_answers import add_answers
from solver.lexicon import Lexicon
from solver.words import WordLists
from tests.history.games import QUORDLE, SQUARDLE, SQUARDLE_WIN, played, todays_number, wordle

pytestmark = pytest.mark.usefixtures("small_lists")


def review(playdle, *arguments):
    return json.loads(playdle("review", "--json", *arguments).stdout)


def between_two(guesses):
    position = played("wordle", "match", guesses).position
    lists = WordLists(frozenset({"match", "watch"}), frozenset({"abbey"}), closed=True)
    return review_game(position, Lexicon(position.mode, lists))


def test_an_offensive_word_that_cannot_be_the_answer_is_not_named(monkeypatch):
    position = played("wordle", "watch", "batch watch").position
    answers = frozenset({"batch", "catch", "latch", "match", "patch", "watch"})
    lexicon = Lexicon(position.mode, WordLists(answers, frozenset({"clamp"}), closed=True))
    assert review_game(position, lexicon)[1].best == "clamp"
    monkeypatch.setattr("solver.decency.OFFENSIVE", {"clamp"})
    assert review_game(position, lexicon)[1].best in answers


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
    playdle("import", paste="Wordle 99 3/6\nWordle 100 3/6")
    assert "Wordle 100 came from a share text" in playdle("review", "wordle", status=2).stderr


def test_only_earlier_answers_are_known():
    record = wordle(day=date(2025, 1, 10))
    blind = lexicon_for(record).weights
    add_answers({date(2025, 1, 10): "abbey", date(2025, 1, 11): "batch"})
    assert (lexicon_for(record).weights == blind).all()
    add_answers({date(2025, 1, 9): "catch"})
    lexicon = lexicon_for(record)
    assert lexicon.weights[lexicon.index["catch"]] < lexicon.weights[lexicon.index["hatch"]]


def test_words_alone_get_the_review_of_the_stored_game(playdle):
    save_game(played("wordle", "watch", "batch clamp watch", player="me"))
    stored = review(playdle)
    for source in (["--date", "2021-09-27"], ["--puzzle", 100]):
        assert review(playdle, "wordle", "BATCH", "clamp,watch", *source) == stored
    for source in ([], ["--answer", "watch"]):
        typed = review(playdle, "wordle", "batch", "clamp", "watch", *source)
        assert (typed["answers"], typed["outcome"], typed["date"]) == (["watch"], "won", None)
    assert len(list(load_entries())) == 1


def test_a_lost_game_takes_its_answer_from_the_synced_days(playdle):
    add_answers({date(2025, 1, 9): "watch"})
    words = "batch catch hatch latch match patch"
    typed = review(playdle, "wordle", *words.split(), "--date", "2025-01-09")
    assert (typed["outcome"], typed["answers"], typed["puzzle"]) == ("lost", ["watch"], 1300)


def test_words_and_answers_of_several_boards(playdle):
    typed = review(playdle, "quordle", "clamp", *QUORDLE.split(), "--answer", QUORDLE)
    assert (typed["outcome"], len(typed["turns"])) == ("won", 5)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("wordle batch --answer watch", "neither win nor lose"),
        ("wordle watch batch --answer watch", "already won before BATCH"),
        ("wordle btach watch", "BTACH is not an accepted word"),
        ("wordle batch clamp watch --mode hard", "Hard mode does not allow CLAMP"),
        ("wordle watch --date 2025-01-09", "playdle sync wordle"),
        ("wordle watch --date 2999-01-01", "not out yet"),
        ("wordle batch catch hatch latch match patch", "do not tell the answer"),
        ("quordle hello --answer hello", "4 words, not 1"),
        ("quordle --mode rescue hello world --answer hello,hello,world,world", "the site played"),
        ("wordle watch --date 2025-01-09 --puzzle 4", "Choose one"),
        ("wordle --answer watch", "goes with the words"),
    ],
)
def test_words_that_are_no_game_are_refused(arguments, reason, playdle):
    assert reason in playdle("review", *arguments.split(), status=2).stderr


def test_six_words_do_not_reveal_the_answer_that_the_bot_found_today(playdle):
    save_game(wordle(todays_number()))
    refusal = playdle("review", "wordle", *["batch"] * 6, "--date", date.today(), status=2)
    assert "abbey" not in refusal.output.lower()
    assert review(playdle, "wordle", "abbey", "--date", date.today())["outcome"] == "won"


def test_the_trend_is_each_months_mean_and_reviews_a_game_once(playdle, monkeypatch):
    games = {100: "clamp watch", 101: "abbey batch watch", 110: "watch"}
    for puzzle, words in games.items():
        save_game(played("wordle", "watch", words, puzzle, player="Ana"))
    save_game(wordle(99))
    first, second, third = (review(playdle, "--puzzle", puzzle) for puzzle in games)
    (trend,) = review(playdle, "--trend")
    september = {
        name: pytest.approx((first[name] + second[name]) / 2) for name in ("skill", "luck")
    }
    assert trend["months"] == [
        {"month": "2021-09", "games": 2, **september},
        {"month": "2021-10", "games": 1, "skill": third["skill"], "luck": third["luck"]},
    ]
    monkeypatch.delattr("bot.history.review.review_game")
    assert "Wordle: Ana" in playdle("review", "--trend", "--player", "ana").stdout
