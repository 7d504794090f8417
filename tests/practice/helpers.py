"""A person's way to each practice board."""

from datetime import datetime

from playwright.sync_api import expect

from solver.modes import find_mode

WORDLE, QUORDLE, SQUARDLE = map(find_mode, ("wordle", "quordle", "squardle"))
FOUR = ["hello", "world", "tests", "value"]
GRID = ["rigid", "bacon", "shone", "rebus", "gecko", "dance"]


def open_wordle(page, url):
    page.goto(url)
    page.locator(".fides-reject-all-button:visible").click()
    page.click(".purr-blocker-card__button")
    page.click('[data-testid="Play"]')
    page.click('[class*="Skip-module_skipButton"]')
    expect(page.locator('#help-dialog [data-testid="tile"]')).to_have_count(15)
    page.keyboard.type("lost")
    close_dialog(page)


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def open_quordle(page, url):
    page.goto(url, wait_until="domcontentloaded")
    expect(page.locator('[role="dialog"] .quordle-box')).to_have_count(35)
    page.keyboard.press("Escape")


def quordle_row(page, board, row):
    return page.locator(f'[aria-label="Game Board {board}"] [role="row"]').nth(row - 1)


def stop_the_clock(page):
    page.clock.install(time=datetime(2026, 3, 1, 23, 58))
    page.clock.pause_at(datetime(2026, 3, 1, 23, 59))


def open_redesign(page, url, design):
    """Click through the overlays by their words. Return the frame that holds the game."""
    page.goto(url)
    frame = page.frames[-1]
    labels = {
        "help": design.help_closer or "Click anywhere to go on.",
        "menu": design.play_label,
        "consent": design.reject_label,
    }
    for overlay in reversed(design.overlays):
        frame.get_by_text(labels[overlay], exact=True).click()
    return frame
