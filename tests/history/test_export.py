import csv
import io
import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.history.database import history_path
from bot.history.entry import Entry
from bot.history.export_reader import read_export
from bot.history.export_rows import export_rows
from bot.history.exports import write_csv
from bot.history.store import load_entries, save_entries, save_game
from solver.modes import MODES
from tests.history.games import drawn, played, todays_number, wordle
from tests.history.test_import_shares import CHAT

SAMPLE = (Path(__file__).parent / "samples/v1.csv").read_text()


def entries_in(text):
    return [found.entry or found.problem for found in read_export(export_rows(text))]


def resaved(change=str, **dialect):
    text = io.StringIO()
    rows = csv.reader(io.StringIO(SAMPLE))
    csv.writer(text, **dialect).writerows([change(cell) for cell in row] for row in rows)
    return text.getvalue()


@pytest.mark.parametrize("name", ["games.csv", "games.jsonl"])
def test_export_then_import_gives_the_same_history(name, playdle, tmp_path):
    details = {"puzzle": 9, "day": date(2025, 1, 2), "strategy": "chain{a,b}", "seconds": 8.125}
    save_entries(Entry.of(replace(drawn(m, n), **details)) for m in MODES for n in (2, 12))
    playdle("import", paste=CHAT + "Practice Quordle\n4️⃣6️⃣\n8️⃣5️⃣\nWordle 5 X/6")
    before = list(load_entries())
    playdle("export", "-o", tmp_path / name)
    history_path().unlink()
    assert f"{len(before)} added" in playdle("import", tmp_path / name).stdout
    assert list(load_entries()) == before
    assert "0 added, 0 updated" in playdle("import", tmp_path / name).stdout


def test_json_lines_have_lists_and_numbers(playdle):
    save_game(wordle(1000, seconds=8.5))
    game = json.loads(playdle("export", "--format", "jsonl").stdout)
    assert game["turns"] == ["crane:00101", "abbey:22222"]
    assert (game["puzzle"], game["date"], game["seconds"]) == (1000, "2024-03-15", 8.5)


@given(st.text("=+-@'\";,\t\r\n a\uff1d", min_size=1).map(str.strip).filter(bool))
def test_no_cell_can_become_a_formula(strategy):
    entry, text = Entry.of(wordle(strategy=strategy)), io.StringIO()
    write_csv([entry], text)
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(text.getvalue(), newline=""), delimiter=separator):
            assert not any(cell.strip().startswith(tuple("=+-@\uff1d")) for cell in row)
    assert entries_in(text.getvalue()) == [entry]


@pytest.mark.parametrize(
    "text",
    [
        resaved(lambda cell: cell.replace("8.25", "8,25").replace("1234", "1.234"), delimiter=";"),
        resaved(lambda cell: "1,234" if cell == "1234" else cell, quoting=csv.QUOTE_ALL),
        resaved(lambda cell: f"{cell}.0" if cell.isdecimal() else f" {cell} ", delimiter="\t"),
        resaved(lambda cell: cell if "{" in cell or cell == "best" else cell.upper()),
        resaved(lambda c: f"{c[5:7]}/{c[8:]}/{c[:4]}" if c.startswith("202") else c),
        "My games\n\n" + SAMPLE.replace("\n", "\n,,,\n"),
        SAMPLE + SAMPLE.splitlines()[0],
    ],
    ids=["semicolons", "quoted", "tabs", "capitals", "us-dates", "title", "second-header"],
)
def test_an_export_saved_by_a_spreadsheet_is_the_same(text):
    assert entries_in(text) == entries_in(SAMPLE)


def test_a_date_that_could_be_two_is_refused_only_where_it_matters(playdle):
    table = "game,mode,player,outcome,guess_count,puzzle,date\nwordle,daily,me,won,3,{},01/02/2024"
    assert "YYYY-MM-DD" in playdle("import", paste=table.format(""), status=2).stderr
    playdle("import", paste=table.format(957))
    assert [entry.day for entry in load_entries()] == [date(2024, 2, 1)]


def test_a_file_cut_short_loses_only_its_last_row():
    *whole, last = entries_in(SAMPLE[:-12])
    assert whole == entries_in(SAMPLE)[:-1]
    assert "cells" in last


def test_no_spoilers_leaves_out_puzzles_that_are_still_running(playdle):
    today, week = todays_number(), todays_number("quordle weekly")
    words = "hello world tests value"
    for record in (wordle(today - 1), wordle(today), played("quordle weekly", words, words, week)):
        save_game(record)
    (entry,) = entries_in(playdle("export", "--no-spoilers").stdout)
    assert entry.puzzle == today - 1


def test_the_history_is_never_the_output(playdle):
    save_game(wordle())
    assert "history itself" in playdle("export", "-o", history_path(), status=2).stderr
    assert len(list(load_entries())) == 1
