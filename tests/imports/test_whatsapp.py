import pytest

from bot.history.store import load_entries
from tests.imports.texts import ANA_AND_BEN, BOTH, share, whatsapp


@pytest.mark.parametrize(
    "header",
    [
        "15/03/2024, 08:00 - {}: ",
        "3/15/24, 8:00\u202fAM - {}: ",
        "15/3/24, 8:00 a.\xa0m. - {}: ",
        "15.03.24, 8:00 vorm. - {}: ",
        "15-03-2024 08:00 - {}: ",
        "2024/03/15, 08:00 - {}: ",
        "15.3.2024 klo 8.00 - {}: ",
        "15/03/2024 à 08:00 - {}: ",
        "2024. 3. 15. 오전 8:00 - {}: ",
        "2024/3/15 上午8:00 - {}: ",
        "15/03/2024, 8:00 in the morning - {}: ",
        "١٥\u200f/٣\u200f/٢٠٢٤\u060c ٨:٠٠ ص - {}: ",  # noqa: RUF001
        "[15/03/2024, 08:00:00] {}: ",
        "\u200e[3/15/24, 8:00:00\u202fAM] ~\u202f{}: ",
        "[15.03.24 08:00:00] \u202a{}\u202c: ",
        "15/03/24, 08:00:00: {}: ",
        "[08:00, 15/03/2024] {}: ",
        "[15/03, 8:00 am] {}: ",
        "2024-03-15 08 h 00 - {}: ",
        "[2024-03-15 08 h 00 min 01 s] {}: ",
        "08:00, 15/03/2024 - {}: ",
        "[08:00:01 15/3/24] {}: ",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_date_and_clock_form(header, newline, imported):
    chat = f"{header.format('Ana')}{share(2)}\n{header.format('Ben')}{share(3)}\n"
    assert imported(chat.replace("\n", newline)) == BOTH


@pytest.mark.parametrize(
    "comment",
    ["Beat that Ben! ", "@Ben\n", "Ben\n", "Done by 0:45!\nSo sad\n", "Finally ", "Ugh: ", ">_< "],
)
def test_a_comment_does_not_change_the_sender(comment, imported):
    assert imported(whatsapp(f"Ana: {comment}{share(2)}", f"Ben: {share(3)}")) == BOTH


@pytest.mark.parametrize("name", ["Ana Maria", "Mum ❤️", "👩‍👧", "+1 555 010 0001", "A - B", "ana"])
def test_the_whole_name_is_the_player(name, imported):
    chat = whatsapp(f"{name}: {share(3)}", f"Ana: {share(2)}")
    assert imported(chat) == {(name, 1000, 3), ("Ana", 1000, 2)}


def test_senders_called_bot_and_me_are_other_people(imported):
    chat = whatsapp(f"bot: {share(2)}", f"Me: {share(3)}")
    assert imported(chat) == {("bot (chat)", 1000, 2), ("Me (chat)", 1000, 3)}


def test_every_share_of_a_message_is_its_senders(imported):
    chat = whatsapp(f"Ana: {share(2)}\n\nDaily Quordle 781\n5️⃣7️⃣\n3️⃣6️⃣", f"Ben: {share(3)}")
    assert imported(chat) == BOTH | {("Ana", 781, 7)}


@pytest.mark.parametrize(
    "message",
    [
        "Cy: " + "".join(f"> {line}\n" for line in share(2).splitlines()) + "wow",
        f"Cy: [Forwarded]\n{share(2)}",
        f"Cy: look\n[15/03, 07:00] Dee: {share(2)}",
        f"Cy: [07:00, 15/03/2024] Dee: {share(2)}",
        f"Cy: Ana: {share(2)}",
        f"Cy: that was Ana's {share(2)}",
        f"Cy: Gran's:\n{share(2)}",
        f"Cy: Dad\u2019s\n{share(2)}",
        "Cy: Wordle 1,000 1/6 would be a dream",
        "Cy: Wordle 1,000 1/6? Really",
        'Cy changed the subject to "Wordle 1,000 2/6"',
    ],
    ids=[
        "quote",
        "forward",
        "copy",
        "web-copy",
        "label",
        "owner",
        "gran",
        "dad",
        "wish",
        "query",
        "notice",
    ],
)
def test_a_share_that_may_not_be_its_senders_is_skipped(message, imported):
    assert imported(ANA_AND_BEN + whatsapp(message)) == BOTH
    assert "1 skipped" in imported.output


def test_an_unmarked_copy_loses_to_its_senders_own_result(imported):
    chat = whatsapp(f"Ana: {share(2)}", f"Ben: {share(2)}", f"Ben: {share(3)}")
    assert imported(chat) == BOTH
    assert imported(chat, "--sender", "Ben") == BOTH | {("me", 1000, 3)}


@pytest.mark.parametrize("words", ["Today's", "Here's", "Ana's:", "Mine:"])
def test_a_label_that_names_no_one_else_is_harmless(words, imported):
    assert imported(whatsapp(f"Ana: {words}\n{share(2)}", f"Ben: {share(3)}")) == BOTH


@pytest.mark.parametrize("first", [f"From Gran:\n{share(5)}", "Wordle 1,000 5/6"])
def test_a_plain_share_beats_an_earlier_one_with_a_label_or_no_grid(first, imported):
    assert imported(whatsapp(f"Ana: {first}") + ANA_AND_BEN) == BOTH
    assert "1 skipped" in imported.output


def test_messages_copied_into_an_ios_export_are_not_its_own(imported):
    messages = f"Ana: {share(2)}", f"Ben: {share(3)}\n[15/03, 07:00] Dee: {share(4)}"
    assert imported("".join(f"[15/03/2024, 08:00:00] {each}\n" for each in messages)) == BOTH


@pytest.mark.parametrize(
    ("heading", "mode"),
    [("*{}*", "daily"), ("**{}**", "daily"), ("**{}***", "hard"), ("**{}*", "hard")],
)
def test_the_stars_of_bold_text_are_not_hard_modes(heading, mode, imported):
    imported(whatsapp(f"Ana: {heading.format('Wordle 1,000 3/6')}"))
    assert [entry.mode.name for entry in load_entries()] == [mode]


def test_two_people_can_have_the_same_grid(imported):
    chat = whatsapp(f"Ana: {share(2)}", f"Ben: {share(2)}")
    assert imported(chat) == {("Ana", 1000, 2), ("Ben", 1000, 2)}


def test_a_share_above_the_first_message_has_no_sender(imported):
    assert imported(f"{share(4)}\n{ANA_AND_BEN}") == BOTH
    assert "line 1: 'Wordle 1,000 4/6': Its message does not show" in imported.output


@pytest.mark.parametrize(
    "text", [f"Star {share(4, 123)}", f"Taylor Swift {share(4)}", f"Pass{share(4).lower()}"]
)
def test_a_clones_share_is_not_a_wordle(text, imported):
    assert imported(ANA_AND_BEN + whatsapp(f"Cy: {text}")) == BOTH
