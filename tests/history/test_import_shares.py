import json
from datetime import date

import pytest

from bot.history.shares import ShareFinder
from bot.history.store import load_entries

GRID = "⬛🟨⬛⬛⬛\n🟩⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
SQUARDLE_GRID = "🟩🟩🟩🟩🟩\n🟩🔳🟥🔳⬜\n🟩🟨⬜⬛🟥\n🟩🔳⬛🔳⬜\n🟩🟥🟧🟨⬛"
CHAT = f"""\
[02/11/2024, 08:01] Ana: morning! is Quordle 9 guesses or 10?
[02/11/2024, 08:02] Ana: Wordle 1,232 3/6

{GRID}
[02/11/2024, 08:05] Ana: Wordle 1,232 5/6 (on my other phone)
[02/11/2024, 08:09] Ben: 🙂 Daily Quordle 1013
4️⃣🟥
7️⃣9️⃣
m-w.com/games/quordle/
[02/11/2024, 08:15] Ana: Connections
Puzzle #510
🟨🟨🟨🟨
Ana
I won Daily Squardle #1003 with 1 guess to spare!
Board after 3 guesses:
{SQUARDLE_GRID}
https://fubargames.se/squardle/
"""


def only(text):
    (found,) = ShareFinder().find(text)
    return found


@pytest.mark.parametrize(
    "text",
    [
        *(f"Wordle {n} 3/6\n\n{GRID}" for n in ("1,234", "1.234", "1234", "#1234", "1\u202f234")),
        f"Wordle 1\u2019234 3/6\n{GRID}",
        f"Wordle 1,234 🎉 3/6\n\n{GRID}",
        f"Wordle 1,234 3/6\n\n{GRID}".replace("⬛", "⬜\ufe0f"),
        f"Wordle 1,234 3/6\n\n{GRID}".replace("🟩", "🟧").replace("🟨", "🟦"),
        f"Wordle 1,234 3/6\n\n{GRID}\n".replace("\n", "\r\n"),
        f"look: wordle 1,234 3/6 {GRID} not bad".replace("\n", " "),
        f"and my Wordle 1,234 3/6\n{GRID}",
        f"> Wordle 1,234 3/6\n\n{GRID}".replace("\n", "\n> "),
        f"Wordle 1,234 3/6 phew\n\n{GRID}\nnext one!".replace("⬛\n", "⬛ ||CRANE||\n"),
        f"Wordle 1,234 3/6\n{GRID}".replace("⬛", ":black_large_square:")
        .replace("🟨", ":large_yellow_square:")
        .replace("🟩", ":green_square:"),
    ],
)
def test_every_spelling_of_a_wordle_share_is_the_same_game(text):
    entry = only(text).entry
    assert (str(entry.mode), entry.puzzle, entry.day) == ("wordle", 1234, date(2024, 11, 4))
    assert (entry.outcome, entry.guess_count, entry.squares) == ("won", 3, "bybbb gbybb ggggg")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wordle 0 X/6", ("wordle", 0, "lost", 6)),
        ("Wordle 900 4/6*", ("wordle hard", 900, "won", 4)),
        ("Wordle 900 4/6\\*", ("wordle hard", 900, "won", 4)),
        ("Daily Quordle #52\n4️⃣7️⃣\n5️⃣6️⃣\nquordle.com", ("quordle", 52, "won", 7)),
        ("🙂 Daily Quordle 1,052 4️⃣7️⃣ 🟥6️⃣", ("quordle", 1052, "lost", 9)),
        ("Daily Quordle 52 at last\n4️⃣7️⃣\n5️⃣6️⃣", ("quordle", 52, "won", 7)),
        ("Daily Quordle 52\n:four::seven:\n:five::nine:", ("quordle", 52, "won", 9)),
        ("😎 Daily Chill 61\n🔟7️⃣\n🕚6️⃣", ("quordle chill", 61, "won", 11)),
        ("Daily Chill 61\n12️⃣7️⃣\n5️⃣6️⃣", ("quordle chill", 61, "won", 12)),
        ("🥵Daily Extreme 61\n🟥7️⃣\n5️⃣6️⃣", ("quordle extreme", 61, "lost", 8)),
        ("Daily Sequence Quordle 700\n4️⃣6️⃣\n8️⃣🔟", ("quordle sequence", 700, "won", 10)),
        ("Daily Sequence Quordle 700\n7️⃣8️⃣\n9️⃣1️⃣0️⃣", ("quordle sequence", 700, "won", 10)),
        ("Daily Chill 61\n1️⃣2️⃣1️⃣1️⃣\n🟥1️⃣0️⃣", ("quordle chill", 61, "lost", 12)),
        ("Daily Octordle #52\n4️⃣7️⃣\n9️⃣🕐\n🔟6️⃣\n🕛🕚\nScore: 72", ("octordle", 52, "won", 13)),
        ("Daily Rescue Octordle #9\n5️⃣7️⃣\n9️⃣🟥\n🔟6️⃣\n🕛🕚", ("octordle rescue", 9, "lost", 13)),
        ("Daily Sequence Octordle #9\n5️⃣7️⃣\n8️⃣9️⃣\n🔟🕚\n🕐⓮", ("octordle sequence", 9, "won", 14)),
        ("Daily Rescue 40\n4️⃣6️⃣\n8️⃣5️⃣", ("quordle rescue", 40, "won", 8)),
        ("Weekly Quordle Challenge 90\n4️⃣6️⃣\n8️⃣5️⃣", ("quordle weekly", 90, "won", 8)),
        ("Practice Quordle\n4️⃣6️⃣\n8️⃣5️⃣", ("quordle freeplay", None, "won", 8)),
        ("I won Daily Squardle #80 on my final guess!", ("squardle", 80, "won", 15)),
        ("I won Weekly Squardle #8 with 3 guesses to spare!", ("squardle weekly", 8, "won", 13)),
        (
            f"I solved 9/21 squares in Daily Squardle #80\n{SQUARDLE_GRID}",
            ("squardle", 80, "lost", 12),
        ),
        (
            f"I solved 9/21 squares in Squardle!\n{SQUARDLE_GRID}",
            ("squardle freeplay", None, "lost", 12),
        ),
    ],
)
def test_each_mode(text, expected):
    entry = only(text).entry
    assert (str(entry.mode), entry.puzzle, entry.outcome, entry.guess_count) == expected


def test_quordles_own_grid_and_practice_answers_are_kept():
    entry = only(
        "Practice Quordle\n1️⃣2️⃣ HELLO - WORLD\n3️⃣4️⃣ TESTS - VALUE\nquordle.com\n"
        "🟩🟩🟩🟩🟩 ⬜⬜⬜🟩🟨\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n\n"
        "⬜🟩⬜⬜⬜ ⬜🟨🟩⬜⬜\n⬜⬜⬜⬜⬜ ⬜⬜⬜🟨⬜\n"
        "🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n"
    ).entry
    assert entry.answers == "hello world tests value"
    assert entry.squares == "1 2 3 4 ggggg bbbgy ggggg bgbbb bbbbb ggggg bygbb bbbyb bybbb ggggg"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Wordle 1,234 4/6\n\n⬛🟨⬛⬛⬛\n🟩⬛", "cut off"),
        (f"Wordle 1,234 4/6\n\n{GRID}", "does not match"),
        ("Wordle 1,234 7/6", "1 to 6 guesses"),
        ("Wordle 9,234 3/6", "not out yet"),
        ("Wordle 999999999 3/6", "no puzzle"),
        ("Daily Quordle 52\n4️⃣7️⃣", "2 boards"),
        ("Daily Extreme 52\n4️⃣7️⃣\n9️⃣5️⃣", "4 to 8 guesses"),
        ("I won Daily Squardle (DE) #80 on my final guess!", "DE edition"),
        ("I won Daily Squardle #80 with 20 guesses to spare!", "3 to 15 guesses"),
        (f"I solved 19/21 squares in Daily Squardle #80\n{SQUARDLE_GRID}", "does not match"),
        ("Daily Sedecordle #52\n4️⃣7️⃣\n9️⃣5️⃣\n🔟6️⃣\n8️⃣🟥", "no heading"),
        ("Daily Octordle #52\n4️⃣7️⃣\n9️⃣5️⃣", "4 boards, not 8"),
        ("Daily Chill 61\n1️⃣1️⃣2️⃣\n5️⃣6️⃣", "could be 1 and 12 or 11 and 2"),
        ("Daily Quordle 52\n4️⃣7️⃣\n1️⃣0️⃣", "1 to 9 guesses"),
        ("Daily Quordle 52\n4️⃣7️⃣\n5️⃣1️⃣0️⃣", "not two scores"),
        ("Daily Quordle 52\n4️⃣7️⃣\n7️⃣5️⃣", "solved by one guess"),
        ("Wordle 12 2/6\n🟩🟩🟨🟩🟩\n🟩🟩🟩🟩🟩", "four greens"),
        ("Wordle 12 0/6", "1 to 6 guesses"),
        (f"Star Wordle 123 3/6\n\n{GRID}", "another game's"),
        (f"Passwordle 123 3/6\n\n{GRID}", "another game's"),
        (f"Anti-Wordle 123 3/6\n\n{GRID}", "another game's"),
        (f"Wordle Türkçe 123 3/6\n\n{GRID}", "no heading"),
        ("I hear Ben got Wordle 1,234 2/6", "someone else's"),
        (f"here is mum's Wordle 1,234 3/6\n{GRID}", "someone else's"),
        (f"playdle practice\nWordle 1,234 3/6\n\n{GRID}", "practice game"),
        ("playdle practice\n:slightly_smiling_face: Daily Quordle 52\n4️⃣7️⃣\n5️⃣6️⃣", "practice game"),
        (f"Woordle 250 3/6\n\n{GRID}", "no heading"),
        (f"Wordle (ES) #250 3/6\n\n{GRID}", "no heading"),
    ],
)
def test_a_faulty_share_is_skipped_with_its_reason(text, reason):
    assert reason in only(text).problem


def test_a_chat_imports_once_and_reports_what_it_skipped(playdle):
    report = json.loads(playdle("import", "--json", paste=CHAT).stdout)
    assert (report["added"], report["unchanged"]) == (3, 0)
    (skipped,) = report["skipped"]
    assert skipped["line"] == 7
    assert "Wordle 1,232 already has another result" in skipped["reason"]
    before = list(load_entries())
    assert "0 added, 0 updated, 3 already there, 1 skipped" in playdle("import", paste=CHAT).stdout
    assert list(load_entries()) == before


def test_an_archive_game_is_marked_as_one(playdle):
    playdle("import", paste="Wordle 900 3/6\n\nArchive December 7, 2023\nWordle 901 3/6")
    assert [(each.puzzle, each.archive) for each in load_entries()] == [(900, False), (901, True)]


def test_a_dry_run_stores_nothing(playdle, home):
    assert "3 added" in playdle("import", "--dry-run", paste=CHAT).stdout
    assert not home.exists()


@pytest.mark.parametrize(
    ("paste", "message"),
    [
        ("", "Found no share text"),
        ("hello", "Found no share text"),
        ("Wordle 12 9/6", "None of it"),
        ("Wordle 12 3/6 olé".encode("latin-1"), "not UTF-8"),
    ],
    ids=["empty", "chat", "faulty", "latin-1"],
)
def test_nothing_to_import_is_an_error(paste, message, playdle, home):
    assert message in playdle("import", paste=paste, status=2).stderr
    assert not home.exists()
