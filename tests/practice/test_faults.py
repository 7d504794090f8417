"""Each fault of a page does what its summary says, and the visit records what a visitor did."""

import pytest
from playwright.sync_api import expect

from solver.modes import unnamed_mode
from tests.practice.helpers import (
    FOUR,
    GRID,
    QUORDLE,
    SQUARDLE,
    WORDLE,
    open_quordle,
    open_wordle,
    quordle_row,
    stop_the_clock,
)


@pytest.fixture
def quordle(page, server):
    def open_with(*faults, mode=QUORDLE, pace=0):
        url = server.url_for(mode, FOUR, pace=pace, faults=faults)
        open_quordle(page, url)
        return server.visit_of(url)

    return open_with


def test_a_late_row_is_taken_at_once(page, quordle):
    stop_the_clock(page)
    visit = quordle("late_row", pace=0.1)
    page.keyboard.type("crane\n")
    page.clock.run_for(140)
    assert (quordle_row(page, 1, 1).text_content(), visit.taken) == ("", ["crane"])
    page.clock.run_for(20)
    expect(quordle_row(page, 1, 1)).to_have_text("CRANE")


def test_the_second_guess_is_dropped_then_lost_to_a_reload_then_taken_unseen(page, quordle):
    visit = quordle("dropped_guess", "reload_at_enter", "reload_after_enter")
    page.keyboard.type("crane\nhello\n")
    for shown in ("", "HELLO"):
        with page.expect_event("domcontentloaded"):
            page.keyboard.type("hello\n")
        expect(quordle_row(page, 1, 2)).to_have_text(shown)
    assert (visit.taken, visit.dropped, visit.loads) == (["crane", "hello"], ["hello"] * 2, 3)


def test_a_consent_frame_takes_the_keys_until_it_is_answered(page, server):
    url = server.url_for(unnamed_mode(), ["abbey"], faults=["consent_frame"])
    page.goto(url)
    page.mouse.click(5, 200)
    frame = page.frame_locator("iframe")
    expect(frame.get_by_text("Accept all")).to_be_focused()
    page.keyboard.type("crane")
    frame.get_by_text("Reject all").click()
    expect(page.locator("iframe")).to_have_count(0)
    page.keyboard.type("abbey\n")
    assert (server.visit_of(url).taken, server.visit_of(url).lures_taken) == (["abbey"], [])


@pytest.mark.parametrize(
    ("fault", "lure"), [("sign_in", "sign in"), ("focused_form", "newsletter")]
)
def test_a_form_tells_what_was_typed_into_it(page, server, fault, lure):
    url = server.url_for(unnamed_mode(), faults=[fault])
    page.goto(url)
    expect(page.locator("input").first).to_be_focused()
    page.keyboard.type("crane\n")
    visit = server.visit_of(url)
    assert (visit.form_text, visit.lures_taken, visit.taken) == ("crane", [lure], [])


def test_a_check_passes_by_itself_and_then_a_lure_and_a_long_advert_wait(page, server):
    stop_the_clock(page)
    url = server.url_for(WORDLE, faults=["passing_check", "buy_button", "long_advert"])
    assert page.goto(url).status == 403
    page.clock.run_for(4000)
    page.locator(".fides-reject-all-button:visible").click()
    page.click(".purr-blocker-card__button")
    page.click('[data-testid="Continue"]')
    assert server.visit_of(url).lures_taken == ["buy"]
    page.click('[data-testid="Play"]')
    page.clock.run_for(49_000)
    expect(page.get_by_text("Continue to Wordle")).to_be_disabled()
    page.clock.run_for(1000)
    expect(page.get_by_text("Continue to Wordle")).to_be_enabled()


def test_classic_opens_only_from_the_menu_and_unlocks_weekly(page, quordle):
    quordle("no_direct_load", "weekly_locked")
    expect(page.locator("#screen")).to_be_empty()
    page.get_by_text("Modes").click()
    page.click('a[href$="/weekly"]')
    page.wait_for_url("**/#/")
    page.click('a[href$="/classic"]')
    expect(quordle_row(page, 1, 1)).to_be_visible()
    page.keyboard.type("\n".join([*FOUR, ""]))
    page.get_by_text("Modes").click()
    page.click('a[href$="/weekly"]')
    expect(page.locator("#mode-name")).to_contain_text("Weekly")


def test_a_stuck_dialog_holds_the_answer(page, quordle):
    quordle("stuck_dialog")
    page.keyboard.type("z" * 10)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_contain_text("hello")


def test_fast_keys_are_lost(page, quordle):
    quordle("fast_keys_lost")
    page.evaluate("""() => {
      for (const [key, value] of Object.entries({ a: 0, b: 49, c: 50, d: 60, e: 100 })) {
        const event = new KeyboardEvent("keydown", { key, bubbles: true });
        document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value }));
      }
    }""")
    expect(quordle_row(page, 1, 1)).to_have_text("ACE")


def test_guesses_cost_turns_where_no_colour_shows(page, server):
    url = server.url_for(WORDLE, ["abbey"], pace=0.02, faults=["no_colours", "late_row"])
    open_wordle(page, url)
    page.keyboard.type("table\n")
    expect(page.get_by_label("Row 1").locator('[data-state="tbd"]')).to_have_count(5)
    page.wait_for_function("game.guesses.length && !tilesFlipping")
    expect(page.get_by_label("Row 1").locator('[data-state="tbd"]')).to_have_count(5)
    page.goto(server.url_for(SQUARDLE, GRID, played=["crane"], faults=["no_colours"]))
    expect(page.locator('[id^="smallImg"][src*="gray"]')).to_have_count(9)


def test_any_number_of_boards_is_served(page, server):
    url = server.url_for(unnamed_mode(3, 8), FOUR[:3])
    page.goto(url)
    page.keyboard.type("zzzzz\nhello\nwo")
    expect(page.locator("#board-3 .board-row")).to_have_count(8)
    expect(page.locator("#board-1 .letter.exact-match")).to_have_count(5)
    expect(page.locator("#board-2 .letter.word-match")).to_have_text(["O"])
    expect(page.locator('[aria-label*="current guess"]')).to_have_text(["WO", "WO"])
    assert server.guesses_of(url) == ("hello",)
