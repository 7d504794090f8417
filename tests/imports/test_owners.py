import json

import pytest

from bot.history.chats.names import masked
from bot.history.database import history_path
from tests.imports.texts import ANA_AND_BEN, BOTH, share, whatsapp

GROUP = ANA_AND_BEN + whatsapp(f"Ana Maria: Hi Ana! {share(4)}", f"Mum ❤️: {share(5)}")


def test_me_is_remembered_for_later_imports(imported):
    assert imported(ANA_AND_BEN, "--me", "ana") == {("me", 1000, 2), ("Ben", 1000, 3)}
    assert ("me", 1001, 4) in imported(whatsapp(f"Ana: {share(4, 1001)}"))


def test_a_late_me_says_how_to_join_the_earlier_games(imported):
    imported(ANA_AND_BEN)
    imported(ANA_AND_BEN, "--me", "Ana")
    assert "playdle players merge Ana me" in imported.output


@pytest.mark.parametrize(("name", "guesses"), [("ana", 2), ("Ana Maria", 4), ("Mum", 5)])
def test_sender_takes_one_persons_shares_by_the_whole_name(name, guesses, imported):
    assert imported(GROUP, "--sender", name) == {("me", 1000, guesses)}
    assert "0 skipped" in imported.output


def test_player_says_whose_the_shares_with_no_sender_are(imported):
    assert imported(share(2), "--player", "Dee") == {("Dee", 1000, 2)}


@pytest.mark.parametrize("option", ["--me", "--sender"])
def test_an_unknown_name_lists_the_senders(option, imported):
    assert not imported(GROUP, option, "Maria", status=2)
    assert "'Ana', 'Ana Maria', 'Ben', 'Mum ❤️'" in imported.output


@pytest.mark.parametrize(
    "header", ["{}: ", "{}\n", "{}  8:01 AM\n", "{}\n  8:01 AM\n", "{}, [15.03.2024 08:01]\n"]
)
def test_an_unknown_kind_of_chat_needs_sender(header, imported):
    chat = (
        f"{header.format('Ana Maria')}{share(4)}\n{header.format('Ana')}{share(2)}\n{share(3, 9)}"
    )
    assert not imported(chat, status=2)
    assert "--sender NAME" in imported.output
    assert imported(chat, "--sender", "Ana") == {("me", 1000, 2), ("me", 9, 3)}


def test_labelled_shares_of_different_days_are_not_taken_for_the_users(imported):
    assert not imported(f"Ana: {share(2)}\nBen: {share(3, 1001)}", status=2)
    notes = f"Friday: {share(2)}\nSaturday: {share(3, 1001)}"
    assert imported(notes) == {("me", 1000, 2), ("me", 1001, 3)}


@pytest.mark.parametrize("form", ["{}\n{}\n", '2024-03-15,{},"{}"\n'])
def test_bare_names_above_shares_of_different_days_need_sender(form, imported):
    chat = form.format("Ana", share(2)) + form.format("Ben", share(3, 1001))
    assert not imported(chat, status=2)
    assert imported(chat, "--sender", "Ben") == {("me", 1001, 3)}


def test_a_few_remarks_are_not_names(imported):
    notes = f"Phew\n{share(6)}\nLucky\n{share(2, 1001)}\n{share(3, 1002)}\n{share(3, 1003)}"
    assert len(imported(notes)) == 4


def test_two_senders_with_different_results_are_not_both_the_user(imported):
    assert not imported(ANA_AND_BEN, "--me", "Ana", "--me", "Ben", status=2)
    mistaken = imported(ANA_AND_BEN, "--me", "Ben")
    assert imported(ANA_AND_BEN, "--me", "Ana", status=2) == mistaken
    assert "--undo" in imported.output


def test_the_user_can_have_two_names(imported):
    chat = whatsapp(f"Ana: {share(2)}", f"Work: {share(2)}", f"Work: {share(3, 1001)}")
    assert imported(chat, "--me", "Ana", "--me", "Work") == {("me", 1000, 2), ("me", 1001, 3)}


def test_later_imports_follow_a_swap_of_names(imported, playdle):
    imported(ANA_AND_BEN)
    for old, new in ("Ana", "spare"), ("Ben", "Ana"), ("spare", "Ben"):
        playdle("players", "rename", old, new)
    later = imported(whatsapp(f"Ana: {share(4, 1001)}", f"Ben: {share(5, 1001)}"))
    assert later == {("Ben", 1000, 2), ("Ana", 1000, 3), ("Ben", 1001, 4), ("Ana", 1001, 5)}


def test_undo_takes_back_one_import_at_a_time(imported, playdle):
    imported(ANA_AND_BEN)
    imported(whatsapp(f"Ana: {share(4, 1001)}"))
    assert "Would take back" in playdle("import", "--undo", "--dry-run").stdout
    assert imported("", "--undo") == BOTH
    assert json.loads(playdle("import", "--undo", "--json").stdout)["removed"] == 2
    assert not imported("", "--undo", status=2)


def test_many_skips_are_counted_and_no_chat_text_is_kept(imported, playdle):
    clones = (f"Ben: zebra crossing\nWoordle {n} 1/6\n🟩🟩🟩🟩🟩" for n in range(500))
    chat = ANA_AND_BEN + whatsapp(*clones)
    assert imported(chat) == BOTH
    assert imported.output.startswith("Skipped 500 like pasted text, line 12: These squares")
    assert imported.output.splitlines()[2:4] == ["Ana: 1 added", "Ben: 1 added, 500 skipped"]
    assert b"zebra" not in history_path().read_bytes()
    report = json.loads(playdle("import", "--json", paste=chat).stdout)
    assert (len(report["skipped"]), report["players"]["Ana"]["unchanged"]) == (500, 1)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("+1 (555) 010\u20110001", "…001"),
        ("Dad 07700 900123", "Dad …123"),
        ("Ana 1984", "Ana 1984"),
    ],
)
def test_phone_numbers_are_masked(name, shown):
    assert masked(name) == shown
