"""What a person enters on the solver page is never changed, lost or made up."""

from playwright.sync_api import expect

from solver.modes import find_mode
from tests.assist.samples import BOARD, FOUR, QUORDLE, SQUARDLE, turns
from tests.web.helpers import (
    PHONE,
    choose,
    paste,
    press,
    settle,
    status_of,
    tiles_on,
    turns_on,
    words_on,
)

CONFIRM = "These colours are right"


def test_squardles_hints_stay_when_its_cursors_move(solver):
    choose(solver, "squardle")
    rows = turns(SQUARDLE, "crane moist bound", BOARD)
    paste(solver, "\n".join(rows))
    entered = tiles_on(solver)
    for mode in "weekly", "daily":
        solver.get_by_label("Mode").select_option(mode)
        settle(solver)
        assert tiles_on(solver) == entered
    assert turns_on(solver) == rows and words_on(solver)


def test_a_repeated_letter_cycles_through_its_arrow_counts_on_both_lines(solver):
    choose(solver, "squardle")
    solver.keyboard.type("tweet\n\n")
    settle(solver)
    seen = []
    for _ in range(11):
        solver.locator('[data-tile="0,1,0"]').dispatch_event("click")
        _, row, column = turns_on(solver)[-1].split()
        assert row.split(",")[0] == column.split(",")[0]
        seen.append(row.split(",")[0])
    assert " ".join(seen) == "w y1 y2 r1 r2 o11 o12 o21 o22 g b"


def test_a_row_that_is_already_right_can_be_confirmed(solver):
    solver.keyboard.type("batch02222fifth\n")
    assert status_of(solver) == "Set the colours of FIFTH." and not words_on(solver)
    press(solver, CONFIRM)
    assert turns_on(solver)[-1] == "fifth:00002"
    assert "No known word fits" in status_of(solver)
    expect(solver.locator(".suspect")).to_have_count(1)
    press(solver, "Clear")
    solver.keyboard.type("batch02222" + "catch\n\nhatch\n\nlatch\n\nmatch\n\npatch\n\n")
    assert status_of(solver) == "Lost in 6 guesses."


def test_a_new_sequence_board_waits_for_its_colours(solver):
    choose(solver, "quordle", "sequence")
    solver.keyboard.type("crane00001hello22222")
    assert status_of(solver).startswith("Board 2 has opened") and not words_on(solver)
    solver.keyboard.type("01000")
    assert status_of(solver) == "Set the colours of HELLO on board 2." and not words_on(solver)
    solver.keyboard.type("00021")
    assert turns_on(solver) == turns(find_mode("quordle", "sequence"), "crane hello", FOUR)
    assert words_on(solver)


def test_typing_after_choosing_a_mode_keeps_the_mode(solver):
    choose(solver, "quordle", "chill")
    solver.get_by_label("Mode").focus()
    solver.keyboard.type("sewer\n")
    expect(solver.get_by_label("Mode")).to_have_value("chill")
    assert status_of(solver) == "Set the colours of SEWER on boards 1, 2, 3 and 4."


def test_a_double_click_plays_one_word_and_confirms_nothing(solver):
    for button in "#suggestions button", "#next-step .top":
        word = words_on(solver)[0]
        solver.locator(button).first.dblclick(delay=60)
        assert status_of(solver) == f"Set the colours of {word.upper()}."
        assert len(tiles_on(solver)) == 5
        press(solver, "Undo")
        solver.set_viewport_size(PHONE)


def test_typing_after_a_win_changes_nothing(solver):
    solver.keyboard.type("hello22222" + "world01000")
    assert "no more guesses" in status_of(solver)
    solver.locator("#entry").fill("0")
    assert "No tile is waiting" in status_of(solver)
    assert turns_on(solver) == ["hello:22222"]


def test_digits_pass_over_a_solved_board(solver):
    choose(solver, "quordle")
    rows = turns(QUORDLE, "world moist", FOUR)
    solver.keyboard.type(" ".join(rows))
    assert turns_on(solver) == rows
    press(solver, "Undo")
    solver.keyboard.type("moist\n")
    solver.locator('[data-tile="1,0,0"]').focus()
    solver.keyboard.type("".join(filter(str.isdigit, rows[1])) + "0")
    assert turns_on(solver) == rows


def test_clear_is_undone_and_backspace_takes_one_key(solver):
    solver.keyboard.type("crane00001moist01002")
    solver.keyboard.press("Backspace")
    solver.keyboard.type("0")
    press(solver, "Clear")
    solver.reload()
    press(solver, "Undo")
    solver.keyboard.type("wor")
    press(solver, "Undo")
    assert turns_on(solver) == ["crane:00001", "moist:01000"]
    for _ in range(6):
        solver.keyboard.press("Backspace")
    expect(solver.locator("#entry")).to_have_value("mois")
    assert turns_on(solver) == ["crane:00001"]


def test_the_keyboard_alone_is_enough(solver):
    solver.keyboard.type("crank")
    solver.keyboard.press("Backspace")
    solver.keyboard.type("e\n")
    for key in "Shift+Tab", "Shift+Tab", "2", "Space", "ArrowLeft", "Enter":
        solver.keyboard.press(key)
    assert turns_on(solver) == ["crane:01000"]
    word = words_on(solver)[0]
    for key in "Tab", "Tab", "Enter":
        solver.keyboard.press(key)
    solver.keyboard.type("22222")
    assert turns_on(solver)[-1] == f"{word}:22222"
    assert status_of(solver) == "Won in 2 guesses."


def test_every_notation_of_the_manual_can_be_typed_or_pasted(solver):
    squares = "🟨⬛⬜⬛\ufe0f🟩"
    for text in "ebony:10002", "ebony YBBBG", f"ebony:{squares}", ".ebonY", "ebony\nybbbg":
        solver.keyboard.type(f"{text}\n")
        assert turns_on(solver) == ["ebony:10002"]
        press(solver, "Clear")
        paste(solver, text)
        assert turns_on(solver) == ["ebony:10002"]
        press(solver, "Clear")
    solver.keyboard.type("crane\nhello\n")
    paste(solver, "⬛⬛⬛⬛🟦\n🟧🟧🟧🟧🟧")
    assert turns_on(solver) == ["crane:00001", "hello:22222"]


def test_colours_after_a_word_are_that_words_while_earlier_rows_wait(solver):
    for enter in solver.keyboard.type, lambda text: paste(solver, text):
        solver.keyboard.type("crane00")
        enter("moist:01000")
        assert status_of(solver) == "Set the colours of CRANE."
        solver.keyboard.type("001")
        assert turns_on(solver) == ["crane:00001", "moist:01000"]
        press(solver, "Clear")
    choose(solver, "quordle")
    first, second = turns(QUORDLE, "crane moist", FOUR)
    solver.keyboard.type("crane\n")
    settle(solver)
    solver.keyboard.type(second + first.removeprefix("crane"))
    assert turns_on(solver) == [first, second]


def test_backspace_takes_the_digit_just_typed_in_whichever_row(solver):
    paste(solver, "crane moist")
    for digits in "02", "0001" + "01002":
        solver.keyboard.type(digits)
        solver.keyboard.press("Backspace")
    solver.keyboard.type("0")
    assert turns_on(solver) == ["crane:00001", "moist:01000"]


def test_a_whole_share_text_colours_its_words(solver):
    share = "Wordle 1,234 2/6\n\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩"
    refusals = {"crane\n": "Type its 2 first", "crane00000hello\n": "other colours for CRANE"}
    for typed, cause in refusals.items():
        solver.keyboard.type(typed)
        paste(solver, share)
        assert cause in status_of(solver)
        press(solver, "Clear")
    for typed in "crane\nhello\n", "crane00001hello":
        solver.keyboard.type(typed)
        paste(solver, share)
        assert turns_on(solver) == ["crane:00001", "hello:22222"]
        press(solver, "Clear")


def test_text_that_cannot_be_used_stays_in_the_field(solver):
    causes = {
        "playdle suggest": "Cannot read",
        "Wordle 1,234 4/6": "lacks the turns",
        "🟨⬛⬛⬛🟩": "Type the word first",
        "crane:00001 moist:01": "not five colours",
        "crane:00001,00001": "too many boards",
        "crane7": "7 is no colour",
    }
    for text, cause in causes.items():
        paste(solver, text)
        assert cause in status_of(solver) and tiles_on(solver) == []
        expect(solver.locator("#entry")).to_have_value(text)
        press(solver, "Clear")
        expect(solver.locator("#entry")).to_have_value("")


def test_an_unknown_word_gets_a_warning(solver):
    solver.keyboard.type("crnae\n")
    expect(solver.locator("#warning")).to_contain_text("Not in the word list: CRNAE")
