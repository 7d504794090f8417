import json

import pytest

from bot.history.store import load_entries
from tests.imports.texts import BOTH, share


def telegram(account, name, text, **others):
    fields = {"type": "message", "date": "2024-03-15T08:00:00", "text": text, **others}
    return {"from": name, "from_id": f"user{account}", **fields}


TELEGRAM = [
    {"type": "service", "actor": "Ana", "action": "create_group", "text": ""},
    telegram(1, "Ana", [{"type": "mention", "text": "@Ben"}, f"\n{share(2)}"]),
    telegram(2, "Ben", share(3), forwarded_from="Ben", forwarded_from_id="user2"),
    telegram(3, "Cy", share(2), forwarded_from="Ana"),
    telegram(3, "Cy", share(2), forwarded_from=None),
    telegram(3, "Cy", [{"type": "blockquote", "text": share(2)}, "wow"]),
    telegram(3, "Cy", "wow", reply_to_message_id=2),
]


@pytest.mark.parametrize(
    "export",
    [{"messages": TELEGRAM}, {"chats": {"list": [{"messages": []}, {"messages": TELEGRAM}]}}],
)
def test_telegram_counts_no_forward_or_quote(export, imported):
    assert imported(export) == BOTH
    assert "Cy: 3 skipped" in imported.output


def test_deleted_telegram_accounts_are_known_by_their_ids(imported):
    chat = {"messages": [telegram(1, None, share(2)), telegram(2, None, share(3))]}
    assert imported(chat) == {("user1", 1000, 2), ("user2", 1000, 3)}


def slack(account, text, **others):
    text = text.replace("🟩", ":large_green_square:").replace("⬛", ":black_large_square:")
    return {"type": "message", "user": account, "ts": "1710489600.000100", "text": text, **others}


def test_slack_counts_no_quote_pin_or_bot_and_follows_a_change_of_name(imported):
    messages = [
        slack("U1", share(2), user_profile={"real_name": "Anna"}),
        slack("U1", "hello", user_profile={"real_name": "Ana Smith", "display_name": "Ana"}),
        slack("U2", share(3), user_profile={"real_name": "Ben"}, subtype="thread_broadcast"),
        slack("U3", "&gt; " + share(2).replace("\n", "\n&gt; ")),
        slack("U3", "look", attachments=[{"is_share": True, "text": share(2)}]),
        slack("U3", share(2), subtype="pinned_item"),
        slack(None, share(2), subtype="bot_message"),
    ]
    assert imported(messages) == BOTH


@pytest.mark.parametrize("part", ["", "games", "games/2024-03-15.json"])
def test_any_part_of_an_unpacked_slack_export_finds_its_names(part, playdle, tmp_path):
    export = tmp_path / "export"
    (export / "games").mkdir(parents=True)
    users = [{"id": "U1", "name": "ana1", "profile": {"real_name": "Ana"}}]
    (export / "users.json").write_text(json.dumps(users))
    (export / "channels.json").write_text('[{"id": "C1", "name": "games"}]')
    (export / "games/2024-03-15.json").write_text(json.dumps([slack("U1", share(2))]))
    playdle("import", export / part)
    assert [entry.player for entry in load_entries()] == ["Ana"]


@pytest.mark.parametrize(
    ("chat", "cause"),
    [
        (json.dumps({"messages": TELEGRAM})[:-40], "cut off"),
        ('{"messages": ' + "[" * 6_000, "nested too deeply"),
        (f"<!DOCTYPE html>\n<div>{share(2)}</div>", "Export a chat as JSON"),
        (f"// my chat\n{json.dumps(TELEGRAM[2], indent=1)}", "cannot read"),
        ({"messages": [*TELEGRAM, 7]}, "Message 8 is not in the form"),
        ({"messages": [telegram(1, 5, share(2))]}, "Message 1 is not in the form"),
        ([slack("U1", share(2), ts="soon")], "Message 1 is not in the form"),
        ({"messages": [{"sender_name": "Ana", "content": share(2)}]}, "no chat"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damaged_or_unknown_json_stores_nothing(chat, cause, imported):
    assert not imported(chat, status=2)
    assert cause in imported.output


def test_slack_may_link_a_puzzles_number_as_a_phone_number(imported):
    text = share(2).replace("1,000 2", "<tel:10002|1 000 2>")
    assert imported([slack("U1", text)]) == {("U1", 1000, 2)}
