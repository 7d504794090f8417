from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from bot.history.database import history_path
from bot.history.entry import Entry
from bot.history.store import save_entries, save_game
from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from solver.modes import MODES
from tests.history.games import SQUARDLE, SQUARDLE_WIN, drawn, played, todays_number, wordle
from tests.history.test_import_shares import CHAT


@pytest.fixture
def open_stats(page, playdle, tmp_path):
    """Writes the page and opens it. Any error or request beyond the file fails the test."""
    path, trouble = tmp_path / "stats.html", []
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda r: r.url.startswith(path.as_uri()) or trouble.append(r.url))

    def open_at(address=""):
        playdle("stats", "--html", path)
        page.goto(f"{path.as_uri()}#{address}")

    yield open_at
    assert not trouble


def letters(page):
    return "".join(page.locator("#replay .tile").all_text_contents())


def test_figures_calendar_and_replay(page, open_stats):
    results = {1000: (4, 3), 1001: (2, 3), 1002: (7, 3), 1003: (3, 3)}
    for puzzle, (mine, its) in results.items():
        save_game(wordle(puzzle, mine, player="me"))
        save_game(wordle(puzzle, its))
    open_stats()
    expect(page.locator("#summary .me dd")).to_have_text(["4", "75%", "3.00", "0", "2"])
    expect(page.locator("#distribution .bar.bot")).to_have_text(["", "", "4", "", "", "", ""])
    expect(page.locator("#versus strong")).to_have_text(["1", "1", "2"])
    expect(page.locator("#trend .me circle")).to_have_count(3)
    expect(page.locator("#calendar button.day")).to_have_text(["4", "2", "×", "3"])  # noqa: RUF001

    page.get_by_label("15 Mar 2024: won in 4").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#replay h2")).to_have_text("Puzzle 1,001 · 16 Mar 2024")
    expect(page.get_by_label("16 Mar 2024: won in 2")).to_be_focused()
    assert letters(page) == "craneabbey" + "cranemoistabbey"
    page.get_by_label("Previous guess").click(click_count=2)
    assert letters(page) == "crane" * 2
    expect(page.get_by_label("A misplaced")).to_have_count(2)


def test_todays_words_are_hidden_until_clicked(page, open_stats):
    save_game(wordle(todays_number()))
    open_stats()
    expect(page.locator("#replay .tile.g")).to_have_count(5)
    assert not any(word in page.content().lower() for word in ("abbey", "crane"))
    assert letters(page) == ""
    page.get_by_role("button", name="Show today's words").click()
    assert letters(page) == "craneabbey"


def test_squardle_replays_its_hints(page, open_stats):
    save_game(played("squardle", SQUARDLE, SQUARDLE_WIN))
    open_stats()
    assert letters(page) == "rigid" + "eea" + "bacon" + "ukc" + "shone"
    page.get_by_role("slider").fill("1")
    assert letters(page) == "crane" + "rane"
    expect(page.get_by_label("E orange ↕↔")).to_be_visible()


def test_every_mode_and_kind_of_record_fits_a_phone(page, open_stats, playdle):
    save_entries(
        Entry.of(replace(drawn(mode, misses), puzzle=7, day=date(2025, 1, 2), player=player))
        for mode in MODES
        for misses, player in ((2, "bot"), (12, "me"))
    )
    playdle("import", paste=CHAT + "Practice Quordle\n4️⃣6️⃣\n8️⃣5️⃣\nWordle 1,300 X/6*")
    page.set_viewport_size({"width": 320, "height": 640})
    open_stats()
    for mode in MODES:
        for nav, name in (("#games", mode.game), ("#modes", mode.name)):
            button = page.locator(f'{nav} [data-key="{name}"]')
            button.dispatch_event("click")
            expect(button).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#replay .side").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_stored_text_stays_text(page, open_stats):
    strategy = "</script><img src=x><b>$data</b>"
    save_game(wordle(strategy=strategy))
    open_stats()
    expect(page.locator("#replay")).to_contain_text(strategy)
    expect(page.locator("img, b")).to_have_count(0)


def test_served_empty_in_both_themes_and_then_damaged(page, home):
    with serve_in_background(create_app(adviser=None)) as url:
        page.goto(f"{url}/stats")
        expect(page.get_by_text("No games yet")).to_be_visible()
        expect(page.get_by_role("link", name="Solver")).to_be_visible()
        for scheme, colour in (("light", "rgb(245, 244, 239)"), ("dark", "rgb(19, 22, 25)")):
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("body")).to_have_css("background-color", colour)
        home.mkdir()
        history_path().write_text("not a database")
        page.reload()
        expect(page.get_by_text("is damaged")).to_be_visible()
