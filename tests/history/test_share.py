from dataclasses import replace
from datetime import date

import pytest

from bot.history.shares import ShareFinder, share_text
from bot.records import GameRecord
from solver.boards import BoardsPosition
from solver.modes import MODES, find_mode, unnamed_mode
from tests.history.games import QUORDLE, SQUARDLE, SQUARDLE_WIN, drawn, played, wordle


def test_wordle():
    assert share_text(wordle(1234)) == "Wordle 1,234 2/6\n\n⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩"
    assert share_text(wordle(99, guesses=7)).startswith("Wordle 99 X/6\n")
    assert share_text(played("wordle hard", "abbey", "abbey", None)).startswith("Wordle 1/6*\n")


def test_quordle():
    record = played("quordle", QUORDLE, "crane value hello " + "moist " * 5 + "world", 1804)
    assert share_text(record) == "🙂 Daily Quordle 1804\n3️⃣9️⃣\n🟥2️⃣\nm-w.com/games/quordle/"


def test_a_squardle_win_shows_the_best_hints_after_three_guesses():
    assert share_text(played("squardle", SQUARDLE, SQUARDLE_WIN, 67)).splitlines() == [
        "I won Daily Squardle #67 with 2 guesses to spare!",
        "Board after 3 guesses:",
        "⬜🟨⬜🟥🟥",
        "🟥🔳🟥🔳⬜",
        "🟨🟨⬜⬛🟥",
        "⬜🔳⬛🔳⬜",
        "🟧🟥🟥🟨⬛",
        "https://fubargames.se/squardle/",
    ]


@pytest.mark.parametrize("misses", [2, 6, 12])
@pytest.mark.parametrize("mode", MODES, ids=str)
def test_a_share_holds_no_word_and_reads_back_as_its_result(mode, misses):
    record = replace(drawn(mode, misses), puzzle=30)
    text, position = share_text(record), record.position
    fixed_words = {"daily", "board", "after", "spare", "final", "guess", "chill", "games"}
    assert (
        not (set(position.guesses) | set(record.answers)) & set(text.lower().split()) - fixed_words
    )
    (found,) = ShareFinder().find(text)
    entry = found.entry
    assert (entry.mode, entry.puzzle) == (mode, 30 if mode.calendar else None)
    assert (entry.outcome, entry.guess_count) == (position.outcome, len(position.guesses))
    (refused,) = ShareFinder().find(share_text(record, practice=True))
    assert "practice game" in refused.problem


def game_of(mode, misses, puzzle):
    """The boards are solved in order, after `misses` other guesses."""
    answers = [f"ab{first}{second}x" for first in "cd" for second in "efghijklmnopqrstu"]
    answers = answers[: mode.words]
    guesses = (["zzzzz"] * misses + answers)[: mode.budget]
    return GameRecord(BoardsPosition.scored(mode, guesses, answers), puzzle)


def test_octordle():
    assert share_text(game_of(find_mode("octordle"), 6, 1615)).splitlines() == [
        "Daily Octordle #1615",
        *("7️⃣8️⃣", "9️⃣🔟", "🕚🕛", "🕐🟥"),
        "Score: 84",
    ]


@pytest.mark.parametrize("misses", [0, 5, 6])
@pytest.mark.parametrize("boards", [1, 2, 3, 11, 16, 31, 32])
def test_a_users_own_game_reads_back_under_its_own_heading(boards, misses, monkeypatch):
    shape = f"boards: {boards}, guesses: {boards + 5}, first_day: 2024-01-01"
    entry = f"url: 'http://127.0.0.1:1/', heading: Star Wordle, {shape}"
    monkeypatch.setenv("PLAYDLE_SITES", f"{{star: {{{entry}}}}}")
    record = game_of(find_mode("star"), misses, 30)
    (found,) = ShareFinder().find(share_text(record))
    result = found.entry.mode.game, found.entry.puzzle, found.entry.outcome, found.entry.guess_count
    assert result == ("star", 30, record.position.outcome, len(record.position.guesses))


def test_a_game_with_no_first_day_is_shared_by_its_date(monkeypatch):
    monkeypatch.setenv("PLAYDLE_SITES", "{twins: {url: 'http://127.0.0.1:1/', boards: 2}}")
    mode, day = find_mode("twins"), date(2025, 3, 1)
    text = share_text(game_of(mode, 1, mode.puzzle_on(day)))
    dated, numbered = ShareFinder().find(f"{text}\nTwins #12\n2️⃣3️⃣")
    assert (dated.title, dated.entry.day) == ("Twins 2025-03-01", day)
    assert "first_day" in numbered.problem


@pytest.mark.parametrize(
    ("boards", "start"), [(1, "Page 2/6\n\n"), (4, "Page\n2️⃣3️⃣\n"), (32, "Page\n0️⃣2️⃣ 0️⃣3️⃣\n")]
)
def test_an_unnamed_game_has_a_share_that_is_no_other_games(boards, start):
    text = share_text(game_of(unnamed_mode(boards, boards + 5), 1, None))
    assert text.startswith(start)
    assert not any(share.entry for share in ShareFinder().find(text))
