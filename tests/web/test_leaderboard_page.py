import json
from datetime import date

import pytest
from playwright.sync_api import expect

from bot.history.players import merge_players
from bot.history.store import save_game
from solver.modes import find_mode
from tests.history.games import wordle
from tests.web.helpers import SMALL_PHONE, press, scrolls_sideways

PHONES = "+44 7700 900123", "Mum (202) 555\N{NON-BREAKING HYPHEN}0123", "+44 7700 901123"


@pytest.fixture
def group():
    results = {"Ana": (3, 3, 7), "Ben": (2, 4, 4), "bot": (3, 3, 3)}
    for player, counts in results.items():
        for puzzle, count in enumerate(counts, start=1000):
            save_game(wordle(puzzle, count, player=player))
    save_game(wordle(find_mode("wordle").puzzle_on(date.today()), 6, player="Ana"))


def cells(page, column):
    return page.locator(f"#standings td:nth-child({column})")


def test_the_written_file_ranks_as_the_command_does(page, open_written, playdle, group):
    (board,) = json.loads(playdle("leaderboard", "--json").stdout)
    page.set_viewport_size(SMALL_PHONE)
    open_written()
    page.get_by_role("link", name="Leaderboard").click()
    expect(cells(page, 2)).to_have_text(["Ben", "Ana"])
    expect(cells(page, 3)).to_have_text([str(row["points"]) for row in board["players"]])
    expect(page.locator("#standings")).to_contain_text(board["rule"])
    expect(page.locator("#head-to-head td")).to_have_text(["Ana", "2", "0", "1"])
    assert not scrolls_sideways(page)
    page.get_by_label("Span").select_option("This week")
    expect(cells(page, 2)).to_have_text(["Ana"])
    page.get_by_role("link", name="Ana").click()
    expect(page.locator("#summary h2")).to_have_text(["Ana", "The bot"])


def test_the_server_ranks_any_span(page, url, group):
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"{url}/leaderboard")
    page.get_by_label("Span").select_option("Chosen dates")
    for label in "From", "To":
        page.get_by_label(label, exact=True).fill("2024-03-16")
    press(page, "Show")
    expect(cells(page, 3)).to_have_text(["4", "3"])
    assert not scrolls_sideways(page)
    page.goto(f"{url}/leaderboard?from=2020-01-01&to=2020-01-02")
    expect(page.get_by_role("heading", name="Nobody played in this span")).to_be_visible()
    page.get_by_label("Span").select_option("This year")
    expect(cells(page, 2)).to_have_text(["Ana"])
    page.goto(f"{url}/leaderboard?from=2024-03-17&to=2024-03-15")
    expect(page.locator("#standings")).to_have_text("The first date is after the second")
    page.goto(f"{url}/leaderboard?from=soon")
    expect(page.get_by_role("alert")).to_contain_text("'soon' is not a date")


def test_a_written_file_holds_no_phone_number(page, url, open_written):
    for count, player in enumerate(PHONES, start=2):
        save_game(wordle(1000, count, player=player))
    merge_players(PHONES[0], "me")
    text = open_written(at="page=leaderboard")
    assert not any(part in text for part in ("7700", "900123", "901123", "0123"))
    expect(cells(page, 2)).to_have_text(["…123", "Mum …123", "…123 (2)"])
    page.goto(f"{url}/leaderboard")
    expect(cells(page, 2)).to_have_text(PHONES)


def test_the_leaderboards_own_file_opens_on_it(page, playdle, group, tmp_path):
    playdle("leaderboard", "--week", "--html", tmp_path / "week.html")
    page.goto((tmp_path / "week.html").as_uri())
    expect(page.locator("#standings a")).to_have_text(["Ana"])
    expect(page.locator("#standings")).to_be_visible()


def test_one_players_file_names_nobody_else(open_written, group):
    assert '"Ben"' not in open_written("--player", "Ana")
