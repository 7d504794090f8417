"""Pages that the sites' own scripts rendered."""

import json

import pytest

from bot.errors import SiteError
from bot.selectors import load_selectors
from bot.sites import detect_mode, read_page
from solver.modes import DEFAULT_GAMES, find_mode
from tests.shared_data import shared


def page_of(name):
    return shared(f"recorded/{name}").read_text(encoding="utf-8")


def read(game, html):
    return read_page(detect_mode(game, html, load_selectors()), html, load_selectors())


@pytest.mark.parametrize("game", DEFAULT_GAMES)
def test_every_page_gives_its_expected_rows(game):
    for name, rows in json.loads(page_of(f"{game}/expected.json")).items():
        html = page_of(f"{game}/{name}")
        if rows is None:
            with pytest.raises(SiteError, match=r"No Wordle board.*wordle\.row"):
                read(game, html)
        else:
            boards = read(game, html).position.boards_as_turns()
            assert boards == (rows if game == "quordle" else [rows]), name


@pytest.mark.parametrize(
    ("name", "mode", "outcome", "puzzle", "answers"),
    [
        ("wordle/2024-loss", "daily", "lost", None, "abbey"),
        ("wordle/2026-rows-won", "daily", "won", None, "motor"),
        ("wordle/2024-midgame", "daily", None, None, ""),
        ("quordle/2022-daily-1721-won", "daily", "won", 1721, "lilac inlet triad shape"),
        ("quordle/2022-lost", "freeplay", "lost", None, "halve dryer there minty"),
        ("squardle/2022-daily-end", "daily", "won", None, "rigid bacon shone rebus gecko dance"),
        ("squardle/2022-lost", "daily", "lost", None, ""),
        ("squardle/2022-weekly", "weekly", None, None, ""),
    ],
)
def test_mode_outcome_puzzle_and_answers(name, mode, outcome, puzzle, answers):
    reading = read(name.split("/")[0], page_of(f"{name}.html"))
    position = reading.position
    assert (position.mode.name, position.outcome, reading.puzzle) == (mode, outcome, puzzle)
    assert reading.answers == tuple(answers.split())


def test_the_open_row_is_read():
    assert read("quordle", page_of("quordle/2022-typing.html")).typed == "zzz"
    assert read("squardle", page_of("squardle/2022-guess1-big-clues.html")).typed == ""
    refused = read("squardle", page_of("squardle/2022-invalid.html"))
    assert (len(refused.typed), refused.refused) == (5, True)


def test_a_page_saved_by_a_browser_has_other_file_names():
    html = page_of("squardle/2022-daily-end.html")
    saved = html.replace('"graphics/white/', '"./Squardle_files/@').replace(".png", "(1).png")
    saved = saved.replace("@", "").replace('"graphics/', '"./Squardle_files/')
    assert read("squardle", saved) == read("squardle", html)


@pytest.mark.parametrize(
    "name", ["wordle/2026-rows-won", "quordle/2022-won", "squardle/2022-daily-end"]
)
def test_a_page_cut_anywhere_is_refused_or_read_in_full(name):
    game, html = name.split("/")[0], page_of(f"{name}.html")
    whole = read(game, html).position.boards_as_turns()
    refusals = 0
    for end in range(0, len(html), len(html) // 23):
        try:
            assert read(game, html[:end]).position.boards_as_turns() == whole
        except SiteError:
            refusals += 1
    assert refusals > 15


def test_another_games_page_is_named():
    with pytest.raises(SiteError, match="a Quordle page, not a Wordle one"):
        read_page(find_mode("wordle"), page_of("quordle/2022-won.html"), load_selectors())
