import json
from datetime import date

from playwright.sync_api import expect

from bot.history.store import save_game
from solver.modes import find_mode
from tests.history.games import wordle
from tests.web.helpers import SLOW_MS, SMALL_PHONE, press, scrolls_sideways


def column(page, number):
    return page.locator(f"#verdict td:nth-child({number})")


def test_typed_words_are_reviewed_as_the_command_does(page, url, playdle):
    words = ["crane", "moist", "abbey"]
    turns = json.loads(playdle("review", "wordle", *words, "--json").stdout)["turns"]
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"{url}/review")
    page.get_by_label("Your words").fill("CRANE, moist\nabbez")
    page.get_by_label("Answer").fill("abbey")
    press(page, "Review")
    expect(page.locator("#review-status")).to_have_text("ABBEZ is not an accepted word.")
    page.get_by_label("Your words").fill("Wordle 1,234 1/6\n\n🟩🟩🟩🟩🟩")
    press(page, "Review")
    expect(page.locator("#review-status")).to_contain_text("A share text has no words")
    page.get_by_label("Your words").fill("CRANE, moist\nabbey")
    press(page, "Review")
    page.reload()
    expect(column(page, 1)).to_have_text(words, timeout=SLOW_MS)
    expect(column(page, 3)).to_have_text([turn["best"] for turn in turns])
    expect(column(page, 4)).to_have_text([str(turn["skill"]) for turn in turns])
    luck = [text.replace("\N{MINUS SIGN}", "-") for text in column(page, 5).all_text_contents()]
    assert luck == [f"{turn['luck']:+z.2f}" for turn in turns]
    assert not scrolls_sideways(page)


def test_stored_games_and_their_trend(page, url, playdle):
    save_game(wordle(1000, 2, player="Ana"))
    save_game(wordle(1040, 3, player="Ana"))
    page.goto(f"{url}/stats")
    page.get_by_role("link", name="Review this game").click()
    expect(column(page, 1)).to_have_text(["crane", "moist", "abbey"], timeout=SLOW_MS)
    page.get_by_label("Or a stored game").select_option(label="15 Mar 2024 · Ana · won in 2")
    expect(page.locator("#verdict h2")).to_have_text("Wordle 1,000 · 15 Mar 2024 · Ana")
    expect(page.locator("#form-over-time")).to_contain_text("To rate 2 stored games")
    playdle("review", "wordle", "--trend")
    page.reload()
    expect(page.locator("#form-over-time circle")).to_have_count(4)
    expect(page.locator("#form-over-time .plot").first).to_contain_text("Mar 2024Apr 2024")


def test_a_current_puzzles_review_waits_for_a_click(page, url):
    save_game(wordle(find_mode("wordle").puzzle_on(date.today()), 2))
    page.goto(f"{url}/review")
    page.get_by_label("Or a stored game").press("ArrowDown")
    expect(page.locator("#verdict")).to_contain_text("still being played")
    press(page, "Show the review")
    expect(column(page, 1)).to_have_text(["crane", "abbey"], timeout=SLOW_MS)
