import re
from base64 import b64decode
from dataclasses import replace
from datetime import date

from playwright.sync_api import expect

from bot.history.database import history_path
from bot.history.entry import Entry
from bot.history.store import save_entries, save_game
from bot.support.clock import earliest_today
from solver.modes import MODES, Mode, find_mode
from tests.history.games import QUORDLE, SQUARDLE, SQUARDLE_WIN, drawn, played, wordle
from tests.web.helpers import SMALL_PHONE, choose, narrowest_tile, press, scrolls_sideways

WORDLE = find_mode("wordle")


def letters(page):
    return "".join(page.locator("#replay .board .tile").all_text_contents())


def test_figures_calendar_and_replay(page, open_written):
    results = {1000: (4, 3), 1001: (2, 3), 1002: (7, 3), 1003: (3, 3)}
    for puzzle, (mine, its) in results.items():
        save_game(wordle(puzzle, mine, player="me"))
        save_game(wordle(puzzle, its))
    open_written()
    expect(page.locator("#summary .card.first dd")).to_have_text(["4", "75%", "3.00", "0", "2"])
    expect(page.locator("#distribution .count.second")).to_have_text(["", "", "4", "", "", "", ""])
    expect(page.locator("#versus strong")).to_have_text(["1", "1", "2"])
    expect(page.locator("#trend .first circle")).to_have_count(3)
    expect(page.locator("button.day b")).to_have_text(["4", "2", "\N{MULTIPLICATION SIGN}", "3"])
    expect(page.locator("button.day small")).to_have_text(["15", "16", "17", "18"])

    page.get_by_label("16 Mar 2024: won in 2").click()
    page.reload()
    expect(page.locator("#replay > .head h2")).to_have_text("Puzzle 1,001 · 16 Mar 2024")
    assert letters(page) == "craneabbey" + "cranemoistabbey"
    page.get_by_label("Previous guess").click(click_count=2)
    assert letters(page) == "crane" * 2
    expect(page.get_by_label("A, elsewhere")).to_have_count(2)


def test_a_lone_players_cards_say_only_what_holds(page, url, open_written):
    for puzzle in 600, 1000:
        save_game(wordle(puzzle, 6, player="Ana"))
    save_game(wordle(1001, 6))
    page.goto(f"{url}/stats#player=Ana")
    expect(page.locator("#versus")).to_contain_text("Ana and the bot have no puzzle in common")
    expect(page.locator("#versus code")).to_have_text("playdle replay")
    expect(page.locator("#trend text")).to_have_text(["5", "6", "Feb 2023", "Mar 2024"])
    open_written(at="player=Ana")
    expect(page.locator("#versus code")).to_have_count(0)


def test_the_calendars_keys_cross_any_gap_and_keep_the_focus(page, open_written):
    for puzzle in 100, 101, 700, 1000:
        save_game(wordle(puzzle))
    open_written()
    page.locator("button.day").focus()
    for key, puzzle in ("Left", 700), ("Up", 101), ("Left", 100), ("Left", 100), ("Down", 700):
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator(f'[data-date="{WORDLE.day_of(puzzle)}"]')).to_be_focused()
        expect(page.locator("#replay > .head")).to_contain_text(f"Puzzle {puzzle} ")
    later = page.get_by_label("Later months")
    later.focus()
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(later).to_have_attribute("aria-disabled", "true")
    expect(later).to_be_focused()


def test_a_day_of_freeplay_has_all_its_games(page, open_written):
    for misses in 1, 2, 12:
        save_game(replace(drawn(find_mode("quordle", "freeplay"), misses), day=date(2025, 1, 2)))
    open_written()
    page.get_by_label("2 Jan 2025: won in 5, won in 6, lost").click()
    expect(page.locator(".side")).to_contain_text("Won in 5")
    press(page, "Won in 6")
    expect(page.locator(".side")).to_contain_text("Won in 6")


def test_a_written_page_has_the_score_of_a_current_puzzle_and_no_word(page, open_written):
    save_game(wordle(WORDLE.puzzle_on(earliest_today())))
    text = open_written()
    data = "".join(re.findall(r'<script type="application/json".*', text))
    runs = re.findall(r"[A-Za-z0-9+/]{16,}", data)
    decoded = b"".join(b64decode(run[: len(run) // 4 * 4]) for run in runs)
    for word in "abbey", "crane":
        assert word not in text.lower() and word.encode() not in decoded
    expect(page.locator(".side")).to_contain_text("Won in 2")
    expect(page.get_by_role("button", name="Show the words")).to_have_count(0)

    assert "abbey" not in open_written("--spoilers")
    assert letters(page) == ""
    page.get_by_role("button", name="Show the words").click()
    assert letters(page) == "craneabbey"


def test_squardle_replays_its_hints_with_a_legend(page, open_written):
    save_game(played("squardle", SQUARDLE, SQUARDLE_WIN))
    open_written()
    assert letters(page) == "rigid" + "eea" + "bacon" + "ukc" + "shone"
    page.get_by_role("slider").fill("1")
    assert letters(page) == "crane" + "rane"
    expect(page.get_by_label("E, in both")).to_have_attribute("data-symbol", "↕↔")
    expect(page.locator("#replay .legend li")).to_have_count(6)


def test_a_won_squardle_share_shows_its_board_at_its_own_guess(page, open_written):
    mode, squares = find_mode("squardle"), "gybbb rxwxb ggobb bxbxb bbbbb"
    save_entries([Entry(mode, "me", 67, mode.day_of(67), "won", 9, squares=squares)])
    open_written()
    greens = page.locator(".grid .green")
    expect(greens).to_have_count(21)
    page.get_by_role("slider").fill("3")
    expect(greens).to_have_count(3)
    expect(page.locator(".side")).to_contain_text("This is the board after 3 guesses")
    page.get_by_role("slider").fill("2")
    expect(page.locator(".grid .blank")).to_have_count(21)


def test_a_share_of_scores_alone_shows_when_each_board_was_solved(page, open_written, playdle):
    playdle("import", paste="Daily Quordle 100\n4️⃣6️⃣\n8️⃣🟥")
    open_written()
    states = ["took 4", "took 6", "took 8", "missed"]
    expect(page.locator(".board h3")).to_contain_text(states)
    page.get_by_role("slider").fill("5")
    expect(page.locator(".board .green")).to_have_count(5)


def test_a_sequence_board_shows_only_once_it_has_opened(page, open_written):
    save_game(played("quordle sequence", QUORDLE, f"crane {QUORDLE}"))
    open_written()
    for step, shown in (1, "crane"), (2, "cranehello" * 2):
        page.get_by_role("slider").fill(str(step))
        assert letters(page) == shown
    expect(page.get_by_role("group", name="Board 3")).to_have_text("Board 3 · not open")


def test_hard_mode_and_replays_stand_beside_the_daily(page, open_written):
    save_game(played("wordle hard", "abbey", "crane abbey", player="Ana"))
    save_game(wordle(100, 3, player="replay"))
    save_game(wordle(101, 3))
    open_written()
    expect(page.locator(".side h2")).to_have_text(["Ana", "The bot, replayed"])
    expect(page.locator(".side").first).to_contain_text("Won in 2 · hard mode")
    expect(page.locator("#versus strong")).to_have_text(["1", "0", "0"])


def test_every_mode_fits_a_small_phone_with_tiles_that_can_be_read(page, open_written):
    modes = [*MODES, find_mode("octordle"), Mode("removed", "daily", 32, 37, WORDLE.calendar)]
    save_entries(
        Entry.of(replace(drawn(mode, misses), puzzle=7, day=date(2025, 1, 2), player=player))
        for mode in modes
        for misses, player in ((2, "bot"), (12, "A name that runs on" + "." * 60))
        if not mode.hard
    )
    page.set_viewport_size(SMALL_PHONE)
    open_written()
    for mode in modes:
        if not mode.hard:
            choose(page, mode.game, mode.name)
            expect(page.locator(".side")).to_have_count(2 if mode.calendar else 1)
            assert not scrolls_sideways(page) and narrowest_tile(page, ".board .tile") >= 24


def test_stored_text_stays_text(page, open_written):
    text = "</script><img src=x><u>$data</u>"
    save_game(wordle(strategy=text))
    for name in text, "__proto__":
        save_game(wordle(player=name))
    open_written()
    page.get_by_label("Player").select_option(text)
    expect(page.locator(".side")).to_contain_text([text, text])
    page.get_by_role("link", name="Leaderboard").click()
    expect(page.locator("#standings a")).to_have_text([text, "__proto__"])
    expect(page.locator("main img, u")).to_have_count(0)


def test_a_filter_that_matches_nothing_says_so(page, open_written):
    save_game(wordle())
    open_written("quordle")
    expect(page.get_by_role("heading", name="No game matches")).to_be_visible()


def test_served_empty_in_both_themes_and_then_damaged(page, url, home):
    page.goto(f"{url}/stats")
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    for scheme, colour in (("light", "rgb(244, 243, 239)"), ("dark", "rgb(19, 22, 25)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("body")).to_have_css("background-color", colour)
    home.mkdir(exist_ok=True)
    history_path().write_text("not a database")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("is damaged")
