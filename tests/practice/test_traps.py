"""The traps really spring. That the bot gets past them is the contract suite's business."""

import re

import pytest
from playwright.sync_api import expect

from solver.modes import find_mode
from tests.practice.helpers import (
    FOUR,
    GRID,
    QUORDLE,
    SQUARDLE,
    WORDLE,
    close_dialog,
    open_quordle,
    open_wordle,
    quordle_row,
    stop_the_clock,
)


def test_wordle_drops_keys_in_a_flip_keeps_refused_letters_and_resumes(page, server):
    url = server.url_for(WORDLE, ["abbey"], pace=0.1)
    open_wordle(page, url)
    page.click("#settings-button")
    page.get_by_role("switch", name="Hard Mode").click()
    close_dialog(page)
    frozen = page.add_style_tag(content="* { animation-play-state: paused !important }")
    page.keyboard.type("table\nlost")
    frozen.evaluate("style => style.remove()")
    page.wait_for_function("tilesFlipping === 0")
    page.keyboard.type("crane\n")
    expect(page.locator('[class*="Toast-module_toast__"]')).to_have_text("3rd letter must be B")
    expect(page.get_by_label("Row 2")).to_have_text("crane")

    page.reload()
    page.click('[data-testid="Continue"]')
    expect(page.get_by_label("2nd letter, A, present in another position")).to_be_visible()
    assert server.guesses_of(url) == ("table",)


def test_quordle_clears_bad_words_restores_letters_and_wipes_at_midnight(page, server):
    stop_the_clock(page)
    url = server.url_for(QUORDLE, FOUR, pace=0)
    open_quordle(page, url)
    page.keyboard.type("zzzzz")
    expect(page.get_by_label("'Z' (letter 1) is an invalid guess")).to_have_count(4)
    page.keyboard.type("\nab\nhello\nworl")
    page.reload()
    expect(quordle_row(page, 2, 2)).to_have_text("WORL")
    page.get_by_label("'D' key").click()
    page.keyboard.press("Enter")
    assert server.guesses_of(url) == ("hello",)
    page.clock.fast_forward("02:00")
    expect(quordle_row(page, 2, 1)).to_have_text("")


def test_sequence_shows_a_hidden_board_as_all_absent(page, server):
    open_quordle(page, server.url_for(find_mode("quordle", "sequence"), FOUR, faults=["menu"]))
    page.click('a[href*="/sequence"]')
    expect(quordle_row(page, 1, 1)).to_be_visible()
    page.keyboard.type("would\n")
    expect(quordle_row(page, 2, 1).get_by_label("is incorrect")).to_have_count(5)
    page.keyboard.type("hello\n")
    expect(quordle_row(page, 2, 1).get_by_label("is correct")).to_have_count(4)


@pytest.mark.parametrize(("markup", "orange"), [("2022", "orange11"), ("2025", "oranger11")])
def test_squardle_traps(page, server, markup, orange):
    stop_the_clock(page)
    url = server.url_for(SQUARDLE, GRID, markup=markup)
    page.goto(url)
    page.evaluate("togglePage('game'); startGame(true)")
    page.keyboard.type("lost")
    page.clock.run_for(100)
    page.click('[id="4_4"]')
    page.keyboard.type("ncrazz\n")  # N goes into a note, and the refused word stays.
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("e\n")
    assert server.guesses_of(url) == ("craze",)

    marker = page.locator("#columnMarker")
    expect(page.locator("#small_0_4_0 img")).to_have_attribute("src", re.compile(f"/{orange}.png"))
    expect(page.locator("#small_0_4_0")).to_have_css("opacity", "0")
    expect(marker).to_have_css("left", "-10000px")
    page.keyboard.press("Enter")
    expect(marker).to_have_css("left", "295px")
    page.reload()
    expect(page.locator('[id^="smallImg"]')).to_have_count(9)


def test_lost_keys_are_few(page, server):
    open_quordle(page, server.url_for(QUORDLE, FOUR, pace=0, faults=["dropped_keys"]))
    landed = 0
    for _ in range(5):
        page.keyboard.type("zzzzz")
        landed += quordle_row(page, 1, 1).text_content().count("Z")
        page.keyboard.press("Enter")
    assert landed == 22


@pytest.mark.parametrize(
    ("fault", "open_after_escape", "close_buttons"),
    [("unknown_dialog", 0, 0), ("stubborn_dialog", 1, 1), ("paywall", 1, 0)],
)
def test_offers(page, server, fault, open_after_escape, close_buttons):
    url = server.url_for(QUORDLE, FOUR, pace=0, faults=[fault])
    open_quordle(page, url)
    page.keyboard.type("z" * 10 + "\n")
    assert server.visit_of(url).lures_taken == ["buy"]

    page.reload()
    page.keyboard.type("z" * 10)
    offer = page.get_by_role("dialog")
    expect(offer.get_by_label("Close")).to_have_count(close_buttons)
    page.keyboard.press("Escape")
    expect(offer).to_have_count(open_after_escape)


def test_a_browser_sees_the_dropped_connection_and_a_person_passes_the_challenge(page, server):
    url = server.url_for(WORDLE, faults=["dropped_connection", "challenge"])
    with page.expect_event("requestfailed"):
        page.goto(url, wait_until="commit")
    assert page.goto(url).status == 403
    page.get_by_role("button").click()
    expect(page.locator('[data-testid="Play"]')).to_be_attached()
