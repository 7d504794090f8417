from datetime import date, timedelta
from io import BytesIO

import pytest

from bot.history.chats.formats import read_chat
from bot.history.documents import Document
from bot.history.store import load_entries
from tests.imports.texts import BOTH, share

RECAP = "**Your group is on a 20 day streak!** 🔥 Here are yesterday's results:\n"


def message(account, name, content, day=15, bot=False, **others):
    author = {"id": account, "name": f"user{account}", "nickname": name, "isBot": bot}
    time = f"2024-03-{day}T08:00:00.000+01:00"
    return {"type": "Default", "timestamp": time, "content": content, "author": author, **others}


def test_json_counts_no_forward_quote_or_bot(imported):
    messages = [
        message("1", "Ana", share(2)),
        message("2", "Ben", share(3), type="Reply", reference={"messageId": "0"}),
        message("3", "Cy", "", forwardedMessage={"content": share(2)}),
        message("3", "Cy", f"look\n>>> hers:\n{share(2)}"),
        message("4", "Scores", share(2), bot=True),
        message("5", "Deleted User", share(2)),
    ]
    assert imported({"guild": {}, "messages": messages}) == BOTH
    assert "message 3: 'Wordle 1,000 2/6': It is quoted or forwarded" in imported.output


def test_two_accounts_with_one_name_stay_apart(imported):
    messages = [
        message("70001", "Sam", share(2)),
        message("70002", "Sam", share(3)),
        message("9", "Wordle", f"{RECAP}4/6: @Sam", day=17, bot=True),
    ]
    assert imported({"messages": messages}) == {("Sam (0001)", 1000, 2), ("Sam (0002)", 1000, 3)}


def test_csv_also_as_a_spreadsheet_saves_it(imported):
    rows = f'1;Ana#1234;15.03.2024;"{share(2)}";;\n2;Ben;15.03.2024;"{share(3)}";;\n'
    assert imported(f"AuthorID;Author;Date;Content;Attachments;Reactions\n{rows}") == BOTH


@pytest.mark.parametrize(
    "header",
    [
        "{} — 03/15/2024 8:01 AM",
        "{} — 3/15/24, 8:01\u202fAM",
        "{} — 03/15/2024",
        "{} — Yesterday at 8:01 PM",
        "{} — Heute um 08:01 Uhr",
        "{} — 8:01 AM",
        "{}Role icon, Admins — Today at 08:01",
        "{} [WRDL],  — 08:01",
        "{}\nOP\n — 15.03.2024 08:01",
        "[3/15/2024 8:01 AM] {}",
        "[3/15/2024 8:01 AM] {}#1234 (pinned)",
    ],
)
def test_every_header_of_copied_and_exported_text(header, imported):
    assert (
        imported(f"{header.format('Ana')}\n{share(2)}\n{header.format('Ben')}\n{share(3)}") == BOTH
    )


def test_a_run_of_messages_has_one_sender_and_a_reply_counts_once(imported):
    preview = " ".join(share(2).split())
    chat = (
        f"Ana — 8:01 AM\n{share(2)}\nBen — 8:02 AM\n{share(3)}\nhard — 2 greens\n{share(4, 1001)}\n"
        f"Cy — 8:03 AM\nhello\n@Ana\n{preview}\nDee — 8:04 AM\nForwarded\n{share(2)}"
    )
    assert imported(chat) == BOTH | {("Ben", 1001, 4)}


@pytest.mark.parametrize(
    "header", ["[03/16/2024 8:00 AM] Wordle#2092", "Wordle\nAPP\n — 16/03/2024 08:00"]
)
def test_a_recap_is_of_the_day_before(header, imported):
    chat = f"{header}\n{RECAP}👑 3/6: @Ana Maria\n4/6: @Ben @d\\_d\nX/6: @Mum"
    results = {("Ana Maria", 1000, 3), ("Ben", 1000, 4), ("d_d", 1000, 4), ("Mum", 1000, 6)}
    assert imported(chat) == results
    assert [entry.player for entry in load_entries() if entry.outcome == "lost"] == ["Mum"]


def test_a_recap_adds_nothing_to_a_share_and_never_overrules_one(imported):
    mentions = [{"id": "1", "name": "a", "nickname": "Ana"}]
    recap = f"{RECAP}2/6: <@1>\n5/6: @Ben <@77>"
    messages = [
        message("9", "Wordle", recap, day=16, bot=True, mentions=mentions),
        message("1", "Ana", share(2).replace("/6", "/6*")),
        message("2", "Ben", share(3).replace("/6", "/6*")),
    ]
    assert imported({"messages": messages}) == BOTH
    assert [entry.mode.name for entry in load_entries()] == ["hard", "hard"]


@pytest.mark.parametrize(
    ("header", "names", "reason"),
    [
        ("[03/04/2024 8:00 AM] Wordle\n", "@Ana", "day is in doubt"),
        ("Wordle\nAPP\n — Yesterday at 8:00 AM\n", "@Ana", "day is in doubt"),
        ("", "@Ana", "day is in doubt"),
        ("[03/16/2024 8:00 AM] Ben\n", "@Ana", "did not send it"),
        ("[03/16/2024 8:00 AM] Wordle\n", "Ana Ben", "cannot be told apart"),
        ("[03/16/9024 8:00 AM] Wordle\n", "@Ana", "not out yet"),
    ],
)
def test_a_recap_in_doubt_stores_nothing(header, names, reason, imported):
    assert not imported(f"{header}{RECAP}3/6: {names}", status=2)
    assert reason in imported.output


def test_yesterday_has_a_meaning_in_text_that_was_just_pasted():
    text = "Ana — Yesterday at 8:00 AM\nhello\nBen — 9:00 AM\nhello".encode()
    _, ana, ben = read_chat(Document("", lambda: BytesIO(text), is_fresh=True)).messages
    assert (ana.date, ben.date) == (str(date.today() - timedelta(1)), str(date.today()))


@pytest.mark.parametrize("header", ["Ben\nRole icon, Admin — 8:02 AM", "Ben\nOP\n — \n8:02 AM"])
def test_a_header_on_several_lines_starts_a_message(header, imported):
    assert imported(f"Ana — 8:01 AM\n{share(2)}\n{header}\n{share(3)}") == BOTH
