"""What a person who plays the practice sites relies on."""

from datetime import date

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from bot.cli import main
from bot.history.store import load_entries
from bot.practice import practice_server
from solver.modes import find_mode
from tests.practice.helpers import (
    FOUR,
    GRID,
    QUORDLE,
    SQUARDLE,
    WORDLE,
    open_quordle,
    open_wordle,
    quordle_row,
)


@pytest.mark.parametrize(
    ("mode", "answers", "played", "heading"),
    [
        (WORDLE, ["abbey"], ["table", "abbey"], "Wordle 1,716 2/6\n\n⬛🟨🟩⬛🟨\n🟩🟩🟩🟩🟩"),
        (QUORDLE, FOUR, FOUR, "🙂 Daily Quordle 1497\n1️⃣2️⃣\n3️⃣4️⃣"),
        (SQUARDLE, GRID, GRID, "I won Daily Squardle #1487 with 9 guesses to spare!"),
        (SQUARDLE, GRID, ["fuzzy"] * 10, "I solved 0/21 squares in Daily Squardle #1487"),
    ],
    ids=["wordle", "quordle", "squardle won", "squardle lost"],
)
def test_a_share_is_marked_as_practice(page, server, mode, answers, played, heading):
    url = server.url_for(mode, answers, day=date(2026, 3, 1), played=played, pace=0)
    page.goto(url)
    if mode == WORDLE:
        page.locator('[data-testid="Admire Puzzle"]').dispatch_event("click")
    if mode == SQUARDLE:
        page.evaluate("startGame(true)")
    assert page.locator("textarea").input_value().startswith(f"playdle practice\n{heading}")


def test_every_link_and_tab_leads_to_the_one_board_of_a_day(page, server):
    open_quordle(page, f"{server.base_url}/new/quordle/chill")
    other = page.context.new_page()
    other.goto(f"{server.base_url}/new/quordle/daily", wait_until="domcontentloaded")
    other.get_by_text("Modes").click()
    other.get_by_text("Daily Chill").click()
    expect(quordle_row(other, 1, 1)).to_be_visible()
    other.keyboard.type("crane\n")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(quordle_row(page, 1, 1)).to_have_text("CRANE")


def test_squardle_opens_the_mode_that_was_clicked(page, server):
    for mode in ("daily", "freeplay"):
        page.goto(f"{server.base_url}/new/squardle/{mode}")
        page.wait_for_function("phase === 'typing'")
        expect(page.locator("#mode-name")).to_contain_text(mode)
        page.keyboard.type("crane\n")
    expect(page.get_by_text("at least")).to_have_count(2)


def test_shortcuts_type_nothing_and_a_stopped_server_is_named(page):
    with practice_server() as server:
        open_wordle(page, server.url_for(WORDLE, pace=0))
        for shortcut in ("Control+c", "Alt+d", "Meta+l"):
            page.keyboard.press(shortcut)
        page.keyboard.type("crane")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("server has stopped")
    expect(page.get_by_label("Row 1")).to_have_text("crane")


@pytest.mark.parametrize("game", ["wordle", "quordle", "squardle", "octordle"])
def test_a_share_would_import_but_for_its_mark(server, tmp_path, game):
    mode, day, file = find_mode(game), date(2026, 3, 1), tmp_path / "share.txt"
    answers = server.visit_of(server.url_for(mode, day=day)).puzzle().answers
    share = server.visit_of(server.url_for(mode, day=day, played=answers)).view(mode)["share"]
    for lines, stored in ((share, 0), (share[1:], 1)):
        file.write_text("\n".join(lines), encoding="utf-8")
        CliRunner().invoke(main, ["import", str(file)])
        assert len(list(load_entries())) == stored
