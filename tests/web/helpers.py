"""What a person does on the pages, and what they see."""

import shlex

from playwright.sync_api import expect

SLOW_MS = 120_000  # The first request may have to compile the solver.
PHONE = {"width": 390, "height": 664}  # an iPhone's screen, less its browser's bars
SMALL_PHONE = {"width": 320, "height": 568}
_PASTE = """(text) => {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  event.clipboardData = { getData: () => text };
  document.activeElement.dispatchEvent(event);
}"""


def settle(page):
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "false", timeout=SLOW_MS)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, game, mode="daily"):
    press(page, game.title())
    page.get_by_label("Mode").select_option(mode)


def paste(page, text):
    page.evaluate(_PASTE, text)
    settle(page)


def status_of(page):
    settle(page)
    return page.locator("#status").text_content()


def words_on(page):
    settle(page)
    return page.locator("#suggestions button").all_text_contents()


def command_on(page):
    settle(page)
    return shlex.split(page.locator("#command").text_content())[2:]


def turns_on(page):
    """The turns of the page's terminal command."""
    arguments = command_on(page)
    return arguments[1 : next(i for i, text in enumerate(arguments) if text.startswith("--"))]


def tiles_on(page):
    return page.locator("[data-tile]").evaluate_all("tiles => tiles.map((t) => t.ariaLabel)")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def narrowest_tile(page, selector):
    widths = "tiles => Math.min(...tiles.map((tile) => tile.offsetWidth))"
    return page.locator(selector).evaluate_all(widths)
