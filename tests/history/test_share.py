from dataclasses import replace
from datetime import date

import pytest

from bot.history.share import share_text
from bot.history.shares import read_shares
from solver.modes import MODES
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
    ((found),) = read_shares(text, date(2027, 1, 1))
    entry = found.entry
    assert (entry.mode, entry.puzzle) == (mode, 30 if mode.calendar else None)
    assert (entry.outcome, entry.guess_count) == (position.outcome, len(position.guesses))
