"""The solver page's advice."""

from datetime import date
from itertools import permutations

import pytest
from playwright.sync_api import expect

from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.page_adviser import PageAdviser
from bot.words.adviser import WordChoice
from solver.modes import find_mode
from solver.words import OFFENSIVE
from tests.assist.samples import ANSWERS, BOARD, FOUR, QUORDLE, SQUARDLE, turns
from tests.web.helpers import (
    PHONE,
    SMALL_PHONE,
    choose,
    command_on,
    narrowest_tile,
    paste,
    press,
    scrolls_sideways,
    settle,
    status_of,
    turns_on,
    words_on,
)

QUESTION = {"game": "wordle", "mode": "daily", "strategy": "best", "turns": []}


def test_typing_and_clicking_give_what_suggest_gives(solver, suggest):
    solver.keyboard.type("Ebony")
    solver.locator(".next .tile").first.click()
    solver.locator('[data-tile="0,0,4"]').dblclick()
    assert words_on(solver) == suggest("wordle", "ebony:10002")["suggestions"]
    yellow = solver.get_by_role("button", name="E, elsewhere")
    expect(yellow).to_have_attribute("data-symbol", "↔")
    word = words_on(solver)[0]
    solver.locator("#suggestions tbody tr").first.click()
    expect(solver.get_by_role("group", name="Guess 2")).to_have_text(word)
    press(solver, "Undo")
    solver.reload()
    assert turns_on(solver) == ["ebony:10002"]


def test_pills_agree_with_the_command_in_any_order(solver, suggest):
    solver.keyboard.type("mould00000")
    solver.locator("[data-pill=best]").click()
    spec = "speculate{chain{position,frequency}}"
    expected = suggest("wordle", "mould:00000", "--strategy", spec)["suggestions"]
    for order in permutations(["frequency", "position", "speculate"]):
        pills = [solver.locator(f"[data-pill={name}]") for name in order]
        for pill in pills:
            pill.dispatch_event("click")
        assert words_on(solver) == expected
        for pill in pills:
            pill.dispatch_event("click")
    assert words_on(solver) == suggest("wordle", "mould:00000")["suggestions"]


def test_quordle_with_a_policy_and_an_error_on_one_board(solver, suggest):
    choose(solver, "quordle")
    rows = turns(QUORDLE, "hello moist", FOUR)
    paste(solver, " ".join(rows))
    solver.get_by_label("Board to play").select_option("most")
    assert command_on(solver)[:5] == ["quordle", *rows, "--strategy", "most{best}"]
    assert words_on(solver) == suggest(*command_on(solver))["suggestions"]
    expect(solver.get_by_role("group", name="Board 1").get_by_role("button")).to_have_count(5)
    solver.keyboard.type("world" + "22222" + "22221" + "00010")
    assert "on board 3" in status_of(solver)
    expect(solver.locator(".suspect")).to_have_count(1)
    expect(solver.get_by_role("group", name="Board 3").locator(".suspect")).to_be_visible()


def test_squardle_follows_its_cursor_and_shows_the_solved_squares(solver, suggest):
    choose(solver, "squardle")
    rows = turns(SQUARDLE, f"{BOARD[0]} slate", BOARD)
    for word, *halves in map(str.split, rows):
        keys = (str("bwyrog".index(hint[0])) for hint in ",".join(halves).split(","))
        solver.keyboard.type(word + "".join(keys))
    assert turns_on(solver) == rows
    assert words_on(solver) == suggest("squardle", *rows)["suggestions"]
    expect(solver.locator(".grid .row").first).to_have_text(BOARD[0])


def test_the_command_has_the_servers_options(list_files):
    adviser = PageAdviser(WordChoice(list_files[0], None, True), date(2024, 5, 6), 3)
    answer = adviser.advise(find_mode("wordle", "hard"), "chain{alpha,bigram}", ["crane:00000"])
    assert answer["command"] == (
        "playdle suggest wordle crane:00000 --mode hard --strategy 'chain{alpha,bigram}' "
        f"--answers {list_files[0]} --date 2024-05-06 --top 3 --closed"
    )


def test_the_missing_history_and_the_best_candidate_are_shown(context):
    page = context.new_page()
    with serve_in_background(create_app(PageAdviser(WordChoice(), None, 1))) as url:
        page.goto(url)
        paste(page, "batch:02222")
        expect(page.locator("#notice")).to_contain_text("playdle sync wordle")
        assert not words_on(page)[0].endswith("atch")
        expect(page.locator("#contender button")).to_contain_text("atch")
        press(page, "Clear")
        paste(page, "watch:00222 mould:00000")
        chips = page.locator("#candidates .chip").all_text_contents()
        assert "pitch" in chips and not OFFENSIVE.intersection(chips)


def test_a_hung_request_takes_the_old_advice_down(solver):
    hung = []
    solver.clock.install()
    solver.route("**/api/advice", lambda route: hung.append(route), times=1)
    with solver.expect_request("**/api/advice"):
        solver.locator("[data-pill=alpha]").click()
    expect(solver.locator("#suggestions button")).to_have_count(0)
    solver.clock.fast_forward(6000)
    expect(solver.locator("#status")).to_contain_text("has not answered")
    press(solver, "Try again")
    assert len(words_on(solver)) == 5 and len(hung) == 1


def test_a_phone_shows_advice_and_errors_without_scrolling(solver):
    solver.set_viewport_size(PHONE)
    octordle, eight = find_mode("octordle"), sorted(ANSWERS)[:8]
    for mode, answers in (QUORDLE, FOUR), (SQUARDLE, BOARD), (octordle, eight):
        choose(solver, mode.game)
        paste(solver, "\n".join(turns(mode, "crane moist bound tweet usurp", answers)))
        solver.evaluate("scrollTo(0, 0)")
        expect(solver.locator("#next-step .top").first).to_be_in_viewport(ratio=1)
        paste(solver, "crane:77")
        solver.evaluate("scrollTo(0, 0)")
        expect(solver.locator("#status.fault")).to_be_in_viewport(ratio=1)
        solver.locator("#entry").fill("")


def test_every_game_up_to_32_boards_fits_a_small_phone(page, url, monkeypatch):
    monkeypatch.setenv("PLAYDLE_SITES", "{mine: {url: 'http://127.0.0.1:1/', boards: 32}}")
    page.set_viewport_size(SMALL_PHONE)
    page.goto(url)
    for game in "wordle", "quordle", "squardle", "octordle", "mine":
        choose(page, game)
        page.keyboard.type("mould\n")
        settle(page)
        assert not scrolls_sideways(page) and narrowest_tile(page, "[data-tile]") >= 24
    expect(page.locator("#boards .board")).to_have_count(32)


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        ({"game": "chess"}, 400, "Unknown game"),
        ({"mode": 7}, 400, "as text"),
        ({"strategy": "bets"}, 400, "Did you mean 'best'"),
        ({"turns": "crane"}, 400, "list of turns"),
        ({"turns": [7]}, 422, "Turn 1"),
        ({"turns": ["crane:00000"] * 5000}, 413, "Too Large"),
    ],
)
def test_a_bad_question_gets_its_cause(adviser, change, status, message):
    response = create_app(adviser).test_client().post("/api/advice", json=QUESTION | change)
    assert response.status_code == status and message in response.json["error"]


def test_a_spec_from_the_page_loads_no_file(adviser, tmp_path):
    file, mark = tmp_path / "mine.py", tmp_path / "ran"
    file.write_text(f"open({str(mark)!r}, 'w').close()")
    for spec in f"{file}:Mine", f"chain{{best,{file}:Mine}}":
        question = QUESTION | {"strategy": spec}
        response = create_app(adviser).test_client().post("/api/advice", json=question)
        assert response.status_code == 400 and not mark.exists()
