from dataclasses import replace
from datetime import date

import pytest

from bot.history.batches import save_import, undo_import
from bot.history.entry import Entry
from bot.history.players import load_aliases, merge_players, rename_player
from bot.history.store import load_entries, save_entries, save_game
from solver.errors import InputError
from tests.history.games import result, wordle


def history():
    return list(load_entries())


def test_each_undo_restores_the_history_before_one_import():
    save_entries([result("me", 1, 3), result("me", 2, 2)])
    batches = [
        [result("me", 1, 3, "wordle hard"), result("Ana", 1, 4), result("me", 2, 5)],
        [Entry.of(wordle(2, player="me")), result("Ana", 1, 4, archive=True)],
        [result("Ben", 3, 2), Entry.of(wordle(3, player="Ben"))],
    ]
    states = []
    for number, batch in enumerate(batches):
        states.append(history())
        save_import(batch, f"{number}.txt")
    for expected in [("2.txt", 1, 0), ("1.txt", 0, 2), ("0.txt", 1, 1)]:
        undone = undo_import()
        assert (undone.source, undone.removed, undone.restored) == expected
        assert history() == states.pop()
    with pytest.raises(InputError, match="no import"):
        undo_import()


def test_an_undated_share_goes_back_to_its_place():
    share = result("me", None, 8, "quordle freeplay", answers="a b c d")
    save_entries([share, result("me", None, 9, "quordle freeplay")])
    before = history()
    save_import([replace(share, day=date(2025, 1, 1))], "games.csv")
    assert history() != before
    undo_import()
    assert history() == before


def test_a_board_scraped_since_the_import_stays():
    save_import([result("me", 1, 2), result("me", 2, 2)], "chat.txt")
    save_game(wordle(2, player="me"))
    undo_import()
    assert history() == [Entry.of(wordle(2, player="me"))]


def test_an_import_that_changed_nothing_never_takes_another_with_it():
    first, second = [result("Ana", 1, 3)], [result("Ben", 1, 3)]
    for batch in (first, second, second, first):
        save_import(batch, "pasted text")
    assert [undo_import().removed for _ in range(3)] == [0, 1, 1]


def test_an_alias_goes_with_its_import_and_a_dry_run_leaves_none():
    save_import([result("me", 1, 3)], "a.txt", aliases={"Ana": "me"})
    save_import([result("me", 2, 3)], "b.txt", aliases={"Ben": "me"})
    save_import([result("me", 3, 3)], "c.txt", aliases={"Cy": "me"}, dry_run=True)
    assert undo_import().source == "b.txt"
    assert load_aliases() == {"Ana": "me"}


def test_undo_follows_a_rename_and_spares_what_a_merge_had_before():
    save_import([result("Ana", 1, 2), result("Ana", 2, 2)], "old.txt")
    save_import(
        [Entry.of(wordle(1, player="Ana")), result("A", 2, 2), result("A", 3, 2)], "new.txt"
    )
    rename_player("Ana", "Anna")
    merge_players("Anna", "A")
    undo_import()
    assert history() == [result("A", 1, 2), result("A", 2, 2)]
