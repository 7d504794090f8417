import re
import shlex
import signal
import subprocess
import sys
from itertools import permutations
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.solver_page import PageAdviser
from bot.words.adviser import WordChoice
from solver.modes import find_mode
from tests.assist.samples import BOARD, FOUR, QUORDLE, SQUARDLE, turns

QUESTION = {"game": "wordle", "mode": "daily", "strategy": "best", "turns": []}
SLOW_MS = 60_000  # The first request may have to compile the solver.


@pytest.fixture(scope="module")
def app(list_files):
    return create_app(PageAdviser(WordChoice(*list_files), None, 5))


@pytest.fixture
def solver(app, page):
    """The page, which must end with no script error and no request to anywhere else."""
    faults = []
    with serve_in_background(app) as url:
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.goto(url)
        yield page
        settle(page)
    assert faults == []


def settle(page):
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "false", timeout=SLOW_MS)


def words_on(page):
    settle(page)
    return page.locator("#suggestions button").all_text_contents()


def arguments_on(page):
    settle(page)
    return shlex.split(page.locator("#command").text_content())[2:]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_typing_and_clicking_give_what_suggest_gives(solver, suggest):
    solver.keyboard.type("Ebony")
    for slot in 0, 4, 4:
        solver.locator(f'[data-tile="0,0,{slot}"]').click()
    assert words_on(solver) == suggest("wordle", "ebony:10002")["suggestions"]
    yellow = solver.get_by_role("button", name="E, elsewhere")
    expect(yellow).to_have_attribute("data-symbol", "↔")
    word = words_on(solver)[0]
    solver.locator("#suggestions tbody tr").first.click()
    expect(solver.get_by_role("group", name="Guess 2")).to_have_text(word)
    press(solver, "Undo")
    solver.reload()
    assert arguments_on(solver) == ["wordle", "ebony:10002"]


def test_pills_agree_with_the_command_in_any_order(solver, suggest):
    solver.keyboard.type("mould")
    press(solver, "best")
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


def test_the_keyboard_alone_is_enough(solver):
    solver.keyboard.type("crank")
    solver.keyboard.press("Backspace")
    solver.keyboard.type("e")
    for key in "Shift+Tab", "2", "Space", "ArrowLeft", "Enter":
        solver.keyboard.press(key)
    assert arguments_on(solver) == ["wordle", "crane:01000"]
    word = words_on(solver)[0]
    for key in "Tab", "Tab", "Enter":
        solver.keyboard.press(key)
    solver.keyboard.type("22222")
    assert arguments_on(solver)[-1] == f"{word}:22222"
    expect(solver.locator("#status")).to_have_text("Won in 2 guesses.")


def test_a_wrong_row_is_marked_but_an_unset_one_is_not(solver):
    solver.keyboard.type("crane01000world")
    settle(solver)
    expect(solver.locator("#status")).to_contain_text("Set the tiles")
    solver.keyboard.type("22122")
    expect(solver.locator("#status")).to_contain_text("Turn 2")
    expect(solver.locator(".suspect")).to_have_text("world")


def test_quordle_with_a_solved_board_and_a_policy(solver, suggest):
    press(solver, "Quordle")
    rows = turns(QUORDLE, "hello moist", FOUR)
    solver.locator("#entry").fill(" ".join(rows))
    solver.get_by_label("Board to play").select_option("most")
    assert arguments_on(solver) == ["quordle", *rows, "--strategy", "most{best}"]
    assert words_on(solver) == suggest(*arguments_on(solver))["suggestions"]
    expect(solver.get_by_role("group", name="Board 1").get_by_role("button")).to_have_count(5)


def test_sequence_opens_its_boards_one_by_one(solver):
    press(solver, "Quordle")
    solver.get_by_label("Mode").select_option("sequence")
    solver.locator("#entry").fill("crane00001 hello22222 00021")
    solver.locator('[data-tile="0,1,1"]').click()
    rows = turns(find_mode("quordle", "sequence"), "crane hello", FOUR)
    assert arguments_on(solver) == ["quordle", *rows, "--mode", "sequence"]
    assert words_on(solver)


def test_squardle_follows_its_cursor_and_shows_the_solved_squares(solver, suggest):
    press(solver, "Squardle")
    rows = turns(SQUARDLE, f"{BOARD[0]} slate", BOARD)
    for word, *halves in map(str.split, rows):
        keys = (str("bwyrog".index(hint[0])) for hint in ",".join(halves).split(","))
        solver.locator("#entry").fill(word + "".join(keys))
    assert arguments_on(solver) == ["squardle", *rows]
    assert words_on(solver) == suggest("squardle", *rows)["suggestions"]
    expect(solver.locator(".grid .row").first).to_have_text(BOARD[0])


def test_a_repeated_letter_cycles_through_its_arrow_counts_on_both_lines(solver):
    press(solver, "Squardle")
    solver.locator("#entry").fill("tweet")
    settle(solver)
    seen = []
    for _ in range(11):
        solver.locator('[data-tile="0,1,0"]').dispatch_event("click")
        _, row, column = arguments_on(solver)[-1].split()
        assert row.split(",")[0] == column.split(",")[0]
        seen.append(row.split(",")[0])
    assert " ".join(seen) == "w y1 y2 r1 r2 o11 o12 o21 o22 g b"


def test_nothing_spills_at_phone_width(solver):
    solver.set_viewport_size({"width": 320, "height": 640})
    for game in "Wordle", "Quordle", "Squardle":
        press(solver, game)
        solver.keyboard.type("mould")
        settle(solver)
        assert solver.evaluate("document.documentElement.scrollWidth") == 320
        assert solver.locator("[data-tile]").first.bounding_box()["width"] >= 24


@pytest.mark.parametrize("path", ["/", "/stats", "/static/solver/main.js"])
def test_another_host_is_refused(app, path):
    assert app.test_client().get(path, headers={"Host": "localhost:8765"}).status_code == 200
    assert app.test_client().get(path, headers={"Host": "other.example"}).status_code == 400


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        ({"game": "chess"}, 400, "Unknown game"),
        ({"strategy": "bets"}, 400, "Did you mean 'best'"),
        ({"turns": "crane"}, 400, "list of turns"),
        ({"turns": [7]}, 422, "Turn 1"),
        ({"turns": ["crane:00000"] * 5000}, 413, "Too Large"),
    ],
)
def test_a_bad_question_gets_its_cause(app, change, status, message):
    response = app.test_client().post("/api/advice", json=QUESTION | change)
    assert response.status_code == status and message in response.text


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_command_serves_until_interrupted(list_files):
    command = [sys.executable, "-m", "bot", "serve", "--port", "0", "--answers", list_files[0]]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with urlopen(url) as response:
                assert b"playdle solver" in response.read()
            server.send_signal(signal.SIGINT)
            assert server.wait(timeout=60) == 0
        finally:
            server.kill()
