import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.modes import MODES, find_mode
from solver.notation import parse_position, regroup, turns_of
from solver.position import start
from tests.assist.samples import (
    ANSWERS,
    ANSWERS_BY_COUNT,
    BOARD,
    FOUR,
    QUORDLE,
    SQUARDLE,
    WORDLE,
    played,
)

SEQUENCE = find_mode("quordle", "sequence")
CRANE = "crane w,y1,w,r1,r1 w,r1,y1,w,o11"


@pytest.mark.parametrize(
    "text",
    [
        *("ebony:10002", "EBONY:10002", " ebony 10002 ", "ebony,10002", "ebony = 10002"),
        *("ebony:ybbbg", "ebony:YBBBG", "ebony:y---g", ".ebonY", "ebony: 1 0 0 0 2"),
        *("ebony:🟨⬛⬛⬛🟩", "ebony:🟨⬜⬜⬜🟩", "ebony:🟦⬛⬛⬛🟧", "ebony🟨⬛⬛⬛🟩"),
        *("ebony:🟨⬛\ufe0f⬛\ufe0f⬛\ufe0f🟩", "ebony10002", "ebony:1,0,0,0,2", ".EbonY"),
    ],
)
def test_every_notation_gives_the_same_position(text):
    assert parse_position(WORDLE, [text]) == played(WORDLE, "ebony", ["perky"])


@pytest.mark.parametrize("mode", MODES, ids=str)
@given(st.lists(st.sampled_from([*FOUR, *BOARD, *sorted(ANSWERS)[:8]]), max_size=12))
def test_positions_are_read_back_as_written(mode, guesses):
    position = start(mode)
    answers = ANSWERS_BY_COUNT[mode.words]
    for guess in guesses:
        position = position if position.outcome else position.play(guess, answers)
    assert parse_position(mode, turns_of(position)) == position


@pytest.mark.parametrize(
    "second",
    [
        "world:-,22222,00000,00010",
        "world:22222,00000,00010",
        "world 22222 22222 00000 00010",
        "world:01020,22222,00000,00010",
        "-,WORLD,world,wor.ld",
    ],
)
def test_a_solved_board_may_be_written_in_any_natural_way(second):
    position = parse_position(QUORDLE, ["hello:22222,00021,02000,01200", second])
    assert position == played(QUORDLE, "hello world", FOUR)


@pytest.mark.parametrize("third", ["moist:-,02000", "moist:02000", "moist:-,02000,-,-"])
def test_sequence_needs_only_the_boards_that_show(third):
    position = parse_position(SEQUENCE, ["crane:00001,01000", "hello:22222,00021", third])
    assert position == played(SEQUENCE, "crane hello moist", FOUR)


@pytest.mark.parametrize(
    "text",
    [CRANE.upper(), "crane 0 w,y1,w,r1,r1 w,r1,y1,w,o11", "crane w y w r r w r y w o"],
)
def test_squardle_turns_as_people_vary_them(text):
    assert turns_of(parse_position(SQUARDLE, [text])) == [CRANE]


def test_turns_that_the_shell_split_are_joined():
    assert regroup(WORDLE, ["crane", "00120", ".ebonY"]) == ["crane 00120", ".ebonY"]
    assert regroup(SQUARDLE, CRANE.split() * 2) == [CRANE, CRANE]


@pytest.mark.parametrize(
    ("mode", "turns", "message"),
    [
        (WORDLE, ["crane:0012"], "Turn 1 .* not five colours"),
        (WORDLE, ["crane:00000", "slate:00130"], "Turn 2 .* not five colours"),
        (WORDLE, ["cranes:00120"], "not a word of five letters"),
        (WORDLE, ["00120"], "word and its colours"),
        (WORDLE, [""], "word and its colours"),
        (WORDLE, ["crane:00120,00120"], "one word and its five colours"),
        (WORDLE, ["crane:22222", "slate:00000"], "already won"),
        (WORDLE, ["crane:00000"] * 7, "Turn 7 .* already lost"),
        (QUORDLE, ["crane:00120,00000"], "2 of 4 boards"),
        (QUORDLE, ["crane:00120,-,00000,00000"], "Board 2 is not solved"),
        (SEQUENCE, ["crane:00000", "hello:22222"], "Board 2 is open.* turn 1 .CRANE"),
        (SQUARDLE, ["crane w,y1,w,r1,r1"], "five hints"),
        (SQUARDLE, ["crane w,y1,w,r1,x w,r1,y1,w,b"], "'x' is not a hint"),
        (SQUARDLE, ["crane b,w,w,w,w w,w,w,w,w"], "share letter 1"),
        (SQUARDLE, ["crane 2 w,w,w,w,w w,w,w,w,w"], "cursor at 0"),
        (SQUARDLE, ["tweet y,w,w,w,w y,w,w,w,w"], "how many arrows T"),
    ],
)
def test_a_bad_turn_is_named_with_its_cause(mode, turns, message):
    with pytest.raises(InputError, match=message):
        parse_position(mode, turns)


@pytest.mark.parametrize("mode", [WORDLE, QUORDLE, SEQUENCE, SQUARDLE], ids=str)
@given(st.lists(st.text("crane CY:,.-012gwyo🟩²٣İ", max_size=30), max_size=3))
def test_any_text_is_read_or_refused(mode, texts):
    try:
        assert len(parse_position(mode, texts).guesses) == len(texts)
    except InputError as error:
        assert "Turn" in str(error) or "Board" in str(error)


def test_a_count_of_arrows_may_be_unknown():
    turn = "crane w,y?,o??,o1?,r? w,r1,o?1,w,b"
    assert turns_of(parse_position(SQUARDLE, [turn])) == [turn]
