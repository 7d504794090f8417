from datetime import date, timedelta

import pytest

from bot.selectors import load_selectors
from bot.sites import site_url
from solver.errors import InputError
from solver.modes import find_mode


@pytest.fixture
def override(tmp_path):
    def load(text):
        path = tmp_path / "mine.yaml"
        path.write_text(text, encoding="utf-8")
        return load_selectors(path)

    return load


@pytest.mark.parametrize(
    "text",
    ["wordle:\n  tile: '.cell'", "wordle.tile: [.cell]", "\ufeffWordle:\r\n  Tile: .cell\r\n"],
)
def test_an_override_changes_one_key(override, selectors, text):
    changed = override(text)
    assert changed.wordle.tile.alternatives == (".cell",)
    assert (changed.wordle.row, changed.quordle) == (selectors.wordle.row, selectors.quordle)


def test_one_entry_of_a_table_can_be_overridden(override, selectors):
    routes = override("quordle.routes.daily: today").quordle.routes
    assert routes == {**selectors.quordle.routes, "daily": "today"}


@pytest.mark.parametrize("text", ["", "# nothing yet", "wordle:\n"])
def test_an_empty_override_changes_nothing(override, selectors, text):
    assert override(text) == selectors


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("wordle:\n  tiles: a", r"unknown key wordle\.tiles\. Did you mean wordle\.tile\?"),
        ("wordle:\n  row: #board", r"wordle\.row must be a text in quotes"),
        ("wordle:\n  row: [data-state]", r"wordle\.row .*quotes"),
        ("wordle:\n  row: 12:30", r"wordle\.row must be a text"),
        ("wordle:\n  row: 'div['", r"wordle\.row is not CSS"),
        ("wordle:\n  row: 'a:-soup-contains(b)'", r"wordle\.row is not standard CSS"),
        ("wordle:\n  refusal_pattern: '('", r"wordle\.refusal_pattern is not a regular"),
        ("wordle:\n  puzzle_pattern: 'No'", r"wordle\.puzzle_pattern needs a group"),
        ("wordle:\n  url: 'file:///x'", r"wordle\.url must start with"),
        ("wordle:\n  answer_url: 'https://a.example/'", r"wordle\.answer_url must hold \{date\}"),
        ("quordle:\n  url: 'https://a.example/{0}'", r"quordle\.url may hold no braces"),
        ("quordle:\n  skipped_hosts: 3", r"quordle\.skipped_hosts is wrong"),
        ("wordle: 3", "wordle must hold keys"),
        ("- a", "must hold keys"),
        ("wordle:\n\trow: a", "line 2 is not valid YAML"),
        ("a: &a [b]\nc: *a", "alias"),
        pytest.param("[" * 5000, "nested too deeply", id="deep"),
        pytest.param("#" * 200_000, "over the limit", id="large"),
    ],
)
def test_a_broken_override_names_its_key(override, text, complaint):
    with pytest.raises(InputError, match=complaint):
        override(text)


def test_addresses(selectors):
    wordle, freeplay = find_mode("wordle"), find_mode("squardle", "freeplay")
    assert site_url(wordle, selectors, date.today()) == selectors.wordle.url
    assert site_url(wordle, selectors, date(2024, 2, 29)).endswith("/games/wordle/2024-02-29")
    assert site_url(find_mode("quordle", "freeplay"), selectors).endswith("/#/practice")
    assert site_url(freeplay, selectors, board="fDNF").endswith("/?s=fDNF")


@pytest.mark.parametrize(
    ("mode", "choice"),
    [
        (find_mode("wordle"), {"day": date.today() + timedelta(days=2)}),
        (find_mode("wordle"), {"day": date(2020, 1, 1)}),
        (find_mode("quordle"), {"day": date(2024, 1, 1)}),
        (find_mode("squardle"), {"board": "fDNF"}),
        (find_mode("squardle", "freeplay"), {"board": "a&l=sv"}),
    ],
)
def test_a_puzzle_that_the_site_cannot_have_is_refused(selectors, mode, choice):
    with pytest.raises(InputError):
        site_url(mode, selectors, **choice)
