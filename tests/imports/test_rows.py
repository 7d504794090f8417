import json

import pytest

from bot.history.database import history_path
from bot.history.store import load_entries, save_game
from tests.history.games import SQUARDLE, SQUARDLE_WIN, played, todays_number, wordle

SHARE = {"turns": None, "answers": None}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "nerdle", "boards": None}, "Unknown game"),
        ({"game": "<b>"}, "names of letters"),
        ({"game": "twins", "boards": 33}, "from 1 to 32"),
        ({"player": ""}, "name takes 1 to"),
        ({"outcome": "lost"}, "its turns are won"),
        ({"turns": ["crane:00101"]}, "unfinished"),
        ({"turns": ["crane:0"]}, "Turn 1"),
        ({"turns": ["abbey", "crane"]}, "over before CRANE"),
        ({"answers": ["zesty"]}, "not those that its answers would give"),
        ({"answers": ["abbey", "crane"]}, "2 answers"),
        (SHARE | {"guess_count": 9}, "1 to 6 guesses"),
        (SHARE | {"guess_count": None}, "no guess_count"),
        (SHARE | {"outcome": "lost"}, "takes 6 guesses, not 2"),
        (SHARE | {"game": "quordle"}, "4 to 9 guesses"),
        (SHARE | {"game": "quordle", "guess_count": 7, "squares": "4 5 6 8"}, "not the squares"),
        (SHARE | {"squares": "<b>"}, "not the squares"),
        (SHARE | {"squares": "bbbbb bbbbb"}, "not the squares"),
        ({"puzzle": -1}, "not a plain number"),
        ({"puzzle": todays_number() + 3}, "not out yet"),
        ({"puzzle": None, "date": None}, "number or its date"),
        ({"puzzle": None, "date": "soon"}, "not a date"),
        ({"seconds": float("nan")}, "not a plain number"),
        ({"version": 3}, "newer playdle"),
    ],
)
def test_a_faulty_row_is_skipped_with_its_line_and_reason(change, reason, playdle):
    save_game(wordle())
    good = playdle("export", "--format", "jsonl").stdout
    output = playdle("import", paste=good + json.dumps(json.loads(good) | change)).stdout
    assert "line 2: " in output
    assert reason in output
    assert "1 already there, 1 skipped" in output


@pytest.mark.parametrize("record", [wordle(), played("squardle", SQUARDLE, SQUARDLE_WIN)])
def test_words_alone_get_their_colours_from_the_answers(record, playdle):
    game, turns = record.position.mode.game, " / ".join(record.position.guesses)
    row = f"{game},daily,me,100,won,{turns},{' '.join(record.answers)}"
    playdle("import", paste=f"game,mode,player,puzzle,outcome,turns,answers\n{row}")
    assert [entry.as_record().position for entry in load_entries()] == [record.position]


def test_an_export_opens_after_its_game_has_left_the_settings(playdle, monkeypatch):
    entry = "url: 'http://127.0.0.1:1/', boards: 2, first_day: 2024-01-01"
    monkeypatch.setenv("PLAYDLE_SITES", f"{{twins: {{{entry}}}}}")
    playdle("import", paste="15/03/2024, 08:00 - +1 555 010 0001: Twins #12\n2️⃣3️⃣")
    before, export = list(load_entries()), playdle("export").stdout
    monkeypatch.delenv("PLAYDLE_SITES")
    history_path().unlink()
    assert "1 added" in playdle("import", paste=export).stdout
    assert list(load_entries()) == before


HEADER = "player,game,mode,puzzle,outcome,guess_count"
ROWS = [f"Player {number},wordle,daily,1000,won,3" for number in range(3)]


@pytest.mark.parametrize("place", range(4))
def test_rows_are_read_wherever_sorting_puts_the_header(place, imported):
    lines = ["Our games,,,,,", *ROWS[:place], HEADER, *ROWS[place:], HEADER]
    assert len(imported("\n".join(lines))) == 3
    assert "0 skipped" in imported.output


@pytest.mark.parametrize("player", ['"Ana', "#NAME?", "#ERROR!", "4.477E+11", "Ana,"])
def test_a_spoiled_row_is_named_and_costs_no_other(player, imported):
    lines = [HEADER, ROWS[0], f"{player},wordle,daily,1000,won,4", *ROWS[1:]]
    assert imported("\n".join(lines)) == {(f"Player {number}", 1000, 3) for number in range(3)}
    assert "line 3: " in imported.output


def test_a_note_can_have_several_lines(imported):
    assert len(imported(f'{HEADER},note\n{ROWS[0]},"hard,\nvery, very"\n{ROWS[1]},')) == 2
    assert "0 skipped" in imported.output
