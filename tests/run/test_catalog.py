"""The `sites` and `games` settings, and Octordle as a shipped entry."""

import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from bot.catalog import site_entry
from bot.catalog.shapes import remember_shape
from bot.run.plan import Request, modes_for
from bot.schedule.arguments import play_arguments
from bot.settings import load_settings
from bot.tasks.checks import check_settings
from bot.words.knowledge import with_word_files
from solver.errors import InputError
from solver.modes import find_mode, game_names
from solver.words import WordLists

URL = "http://127.0.0.1:1/"


@pytest.fixture
def write(home):
    home.mkdir()
    return lambda text, encoding="utf-8": (home / "settings.yaml").write_text(text, encoding)


def test_octordle_ships_with_its_modes_and_numbers():
    names = ("daily", "chill", "extreme", "sequence", "rescue")
    modes = [find_mode("octordle", name) for name in names]
    assert [(m.words, m.budget, m.prefilled) for m in modes] == [
        *((8, guesses, 0) for guesses in (13, 16, 12, 15)),
        (8, 13, 4),
    ]
    assert {mode.puzzle_on(date(2022, 1, 24)) for mode in modes} == {0}
    with pytest.raises(InputError, match="Octordle Sequence is not known"):
        site_entry(modes[3]).address()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_address_is_enough(write, encoding):
    write(f"Sites:\r\n  Mine: {URL}\r\n", encoding)
    mode = find_mode("MINE")
    assert (mode.words, mode.budget, site_entry(mode).url) == (1, 6, URL)
    assert mode.label_of(mode.puzzle_on(date(2026, 5, 4))) == "2026-05-04"
    write("")
    assert "mine" not in game_names()


def test_every_key_is_read_and_modes_inherit(write, home):
    write(f"""
sites:
  pair:
    url: {URL}
    boards: 2
    first-day: March 1, 2024
    answers: lists/likely.txt
    selectors: {{board: '#board', tile: ['.a', '[data-b]'], correct: b, present: i, absent: u}}
    modes:
      long: {{url: '{URL}long', guesses: 9}}
""")
    daily, long = (site_entry(find_mode("pair", name)) for name in ("daily", "long"))
    assert (daily.mode.budget, long.mode.budget, long.mode.words) == (7, 9, 2)
    assert long.mode.puzzle_on(date(2024, 3, 1)) == 1
    assert (long.url, long.answers) == (f"{URL}long", home / "lists" / "likely.txt")
    assert (long.selectors["board"], long.selectors["tile"]) == (["#board"], [".a", "[data-b]"])


def test_a_shipped_entry_is_changed_key_by_key(write):
    write(f"sites:\n  octordle:\n    selectors: {{}}\n    modes:\n      sequence: {URL}")
    entry = site_entry(find_mode("octordle", "sequence"))
    assert (entry.url, entry.selectors, entry.mode.budget) == (URL, {}, 15)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["mine:"], "line 2: 'mine' needs a `url`"),
        (["mine: example.invalid"], "line 2: 'url' should be a whole address"),
        ([f"wordle: {URL}"], "line 2: 'wordle' is a built-in name"),
        ([f"../x: {URL}"], "line 2: a name is one word"),
        ([f"- mine: {URL}"], "line 1: write each as `name: address`"),
        ([f"mine: {URL}", f"Mine: {URL}"], "line 3: 'mine' is set twice"),
        (["mine:", f"url: {URL}"], "line 3: 'url' belongs below a name"),
        (["mine:", "  bords: 2"], "line 3: unknown key 'bords'. Did you mean 'boards'?"),
        (["mine:", "  boards: 33"], "line 3: 'boards' should be a whole number from 1 to 32"),
        (["mine:", "  first_day: 01/02/2024"], "line 3: 'first_day' should be a date"),
        (["mine:", "  first_day: 0001-01-01"], "line 3: 'first_day' should be a day from"),
        (["mine:", "  selectors:", "    board: #board"], "line 4: 'board' should be CSS in quo"),
        (["mine:", "  selectors:", "    tile: [data-x]"], "line 4: 'tile' should be CSS in quo"),
        (["mine:", f"  url: {URL}", "  boards: 8", "  guesses: 6"], "line 2: 'mine' cannot be won"),
        (
            ["mine:", f"  url: {URL}", "  boards: 2", "  selectors: {tile: a, absent: b}"],
            "line 2: 'mine' also needs these `selectors`: board, correct, present",
        ),
    ],
)
def test_a_bad_entry_gets_its_line_and_cause(write, lines, message):
    write("\n  ".join(["sites:", *lines]))
    with pytest.raises(InputError) as caught:
        load_settings()
    assert message in str(caught.value)


def test_games_says_what_a_plain_play_means(write):
    write(f"games: Mine, octordle\nsites:\n  mine: {URL}")
    assert list(map(str, modes_for(Request()))) == ["mine", "octordle"]
    assert list(map(str, modes_for(Request(mode_name="chill")))) == ["octordle chill"]
    assert list(map(str, modes_for(Request(mode_name="hard")))) == ["wordle hard"]
    assert {mode.game for mode in modes_for(Request(every_mode=True))} == {"mine", "octordle"}


def test_a_built_in_game_needs_no_settings(write):
    write("sites: [")
    program = (
        "import sys; from bot.cli.options import GAME; from solver.modes import find_mode\n"
        "from bot.catalog import site_entry\n"
        "site_entry(find_mode(GAME.convert('Wordle', None, None)))\n"
        "sys.exit(bool({'yaml', 'pydantic'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_one_selector_of_a_shipped_entry_or_a_mode_is_changed_alone(write):
    shipped = site_entry(find_mode("octordle")).selectors
    write("sites: {octordle: {selectors: {tile: '.a'}, modes: {chill: {selectors: {puzzle: h1}}}}}")
    chill = site_entry(find_mode("octordle", "chill"))
    assert chill.selectors == {**shipped, "tile": [".a"], "puzzle": ["h1"]}


@pytest.mark.parametrize(
    ("keys", "shape"),
    [
        ("", (3, 10)),
        ("boards: 3", (3, 10)),
        ("guesses: 9", (3, 9)),
        ("boards: 2", (2, 7)),
        ("hard: true", (1, 6)),
    ],
)
def test_what_the_page_showed_stands_in_for_what_is_not_written(write, keys, shape):
    write(f"sites:\n  mine:\n    url: {URL}\n    {keys}")
    for boards, guesses in ((4, 9), (3, 10)):
        remember_shape(replace(find_mode("mine"), words=boards, budget=guesses, hard=False))
    assert (find_mode("mine").words, find_mode("mine").budget) == shape


def test_an_entrys_word_files_beat_the_lists_on_its_page(write, home):
    write(f"sites:\n  mine:\n    url: {URL}\n    answers: likely.txt")
    (home / "likely.txt").write_text("house world")
    on_page = WordLists(frozenset(["crane"]), frozenset(["crane", "slate"]))
    lists = with_word_files(find_mode("mine"), on_page)
    assert (lists.answers, lists.accepted) == ({"house", "world"}, on_page.accepted | lists.answers)


@pytest.mark.parametrize(
    ("key", "message"),
    [("answers: gone.txt", "gone.txt"), ("selectors: {puzzle: '.a['}", "mine.puzzle is not CSS")],
)
def test_doctor_and_the_schedule_find_a_fault_before_a_run_does(write, key, message):
    write(f"sites:\n  mine:\n    url: {URL}\n    {key}")
    with pytest.raises(InputError, match=message):
        check_settings(load_settings())
    with pytest.raises(InputError, match=message):
        play_arguments(Request(games=("mine",)), None, None)


@pytest.mark.parametrize("page", [".", "settings.yaml/page.html"])
def test_doctor_finds_a_stats_page_that_cannot_be_written(write, page):
    write(f"stats_page: {page}")
    with pytest.raises(InputError, match="stats_page"):
        check_settings(load_settings())
