"""Pages that no longer fit the selectors, and pages that behave oddly, are won all the same."""

import json
from datetime import date, timedelta

import pytest

from bot.errors import SiteError, UnplayableError
from bot.play import compare_readers, open_board, play_page
from bot.selectors import load_selectors
from bot.sites.fixtures import scrubbed, summary_of
from bot.tasks.page_check import finding_for
from bot.words.knowledge import known_lists
from solver.modes import find_mode, unnamed_mode
from tests.pages.helpers import ANSWERS, PACE, WINNING, Knowing

WORDLE, QUORDLE, SQUARDLE = map(find_mode, ("wordle", "quordle", "squardle"))
COLOURS = ("correct", "present", "absent")
SOMETIMES_STOPS = pytest.mark.xfail(
    raises=SiteError, reason="Known fault: by sight, Sequence can stop on a contradiction."
)


@pytest.fixture
def overridden(tmp_path):
    def load(changes):
        path = tmp_path / "mine.yaml"
        path.write_text(json.dumps(changes), encoding="utf-8")
        return load_selectors(path)

    return load


def stale(mode, *names):
    return {f"{mode.game}.{name}": ".gone" for name in names}


@pytest.mark.parametrize(
    ("mode", "seed"),
    [(WORDLE, seed) for seed in range(4)]
    + [(QUORDLE, seed) for seed in (11, 13, 17)]
    + [pytest.param(find_mode("quordle", "sequence"), 14, marks=SOMETIMES_STOPS), (SQUARDLE, 1)],
    ids=str,
)
def test_a_redesign_is_won_by_sight(play, mode, seed):
    record, visit = play(mode, None, seed=seed, redesign=seed)
    assert record.position == visit.puzzle().position
    assert (record.position.outcome, record.read_by) == ("won", "sight")
    assert record.stale_keys and not visit.lures_taken


@pytest.mark.parametrize(("boards", "rows", "seed"), [(1, 7, 5), (2, 7, 21), (8, 13, 20)])
def test_a_bare_address_tells_its_own_boards_and_rows(page, server, boards, rows, seed):
    url = server.url_for(unnamed_mode(boards, rows), seed=seed, redesign=seed, pace=PACE)
    record = play_page(page, unnamed_mode(), url)
    assert record.position == server.visit_of(url).puzzle().position
    assert (record.position.outcome, record.stale_keys) == ("won", ())


@pytest.mark.parametrize(
    ("mode", "names"),
    [
        (WORDLE, COLOURS),
        (WORDLE, ("proceed", "flipping", "tile")),
        (QUORDLE, COLOURS),
        (QUORDLE, ("present",)),
        (SQUARDLE, ("hint",)),
    ],
    ids=str,
)
def test_a_stale_key_costs_no_guess_and_is_named(play, overridden, mode, names):
    record, visit = play(mode, bot={"selectors": overridden(stale(mode, *names))})
    assert (record.position, visit.taken) == (visit.puzzle().position, list(WINNING[mode.game]))
    assert (record.read_by, f"{mode.game}.{names[-1]}" in record.stale_keys) == ("sight", True)


def test_selectors_that_read_the_wrong_colours_are_overruled(play, overridden):
    swapped = {"quordle.correct": ".bg-box-diff", "quordle.present": ".bg-box-correct"}
    record, visit = play(QUORDLE, bot={"selectors": overridden(swapped)})
    assert (record.position, record.read_by) == (visit.puzzle().position, "sight")


def test_an_override_takes_what_the_browser_takes(play, overridden):
    tile = "div:has(.quordle-box .quordle-box-content) > .quordle-box:not(:user-invalid)"
    record, _ = play(QUORDLE, bot={"selectors": overridden({"quordle.tile": tile})})
    assert (record.position.outcome, record.read_by) == ("won", "selectors")


@pytest.mark.parametrize("mode", [WORDLE, QUORDLE, SQUARDLE], ids=str)
@pytest.mark.parametrize("turns", [2, None], ids=["half-played", "finished"])
def test_sight_reads_a_board_that_it_did_not_play(page, server, selectors, mode, turns):
    played = WINNING[mode.game][:turns]
    url = server.url_for(mode, ANSWERS[mode.game], played=played, redesign=7, pace=PACE)
    reading = open_board(page, mode, url, selectors)
    assert (reading.position, reading.read_by) == (server.visit_of(url).puzzle().position, "sight")


def test_what_sight_saw_makes_a_fixture(page, server, selectors):
    url = server.url_for(QUORDLE, seed=1, played=["crane"], redesign=12, pace=PACE)
    sighted = compare_readers(page, QUORDLE, url, selectors).sighted
    summary = summary_of(QUORDLE, scrubbed(page.content() + sighted, QUORDLE, selectors), selectors)
    assert summary["boards"] == server.visit_of(url).puzzle().position.boards_as_turns()


@pytest.mark.parametrize(
    ("played", "names", "level"),
    [
        ((), (), "unchecked"),
        ((), COLOURS, "unchecked"),
        (("halve",), (), "ok"),
        (("halve",), COLOURS, "warning"),
    ],
)
def test_doctor_says_ok_only_for_what_it_checked(page, server, overridden, played, names, level):
    url = server.url_for(QUORDLE, ANSWERS["quordle"], played=played, pace=PACE)
    readers = compare_readers(page, QUORDLE, url, overridden(stale(QUORDLE, *names)))
    assert finding_for(readers, []).level == level


@pytest.mark.parametrize(
    ("mode", "fault"),
    [(QUORDLE, f) for f in ("late_row", "dropped_guess", "reload_at_enter", "no_direct_load")]
    + [(QUORDLE, f) for f in ("consent_frame", "focused_form", "fast_keys_lost", "passing_check")]
    + [(WORDLE, f) for f in ("reload_at_enter", "reload_after_enter", "buy_button", "long_advert")]
    + [
        (SQUARDLE, f)
        for f in ("late_row", "dropped_guess", "reload_after_enter", "reload_at_enter")
    ],
    ids=str,
)
def test_an_odd_page_costs_no_guess_and_gets_no_yes(play, mode, fault):
    record, visit = play(mode, faults=[fault])
    assert (record.position, visit.taken) == (visit.puzzle().position, list(WINNING[mode.game]))
    assert (visit.lures_taken, visit.form_text) == ([], "")


@pytest.mark.parametrize("mode", [WORDLE, QUORDLE, SQUARDLE], ids=str)
def test_one_guess_at_most_is_spent_unread_over_all_runs(page, server, impatient, mode):
    url = server.url_for(mode, ANSWERS[mode.game], pace=PACE, faults=["no_colours"])
    for _ in range(2):
        with pytest.raises(SiteError):
            play_page(page, mode, url, strategy=Knowing(*WINNING[mode.game]))
        assert len(server.visit_of(url).taken) == 1


@pytest.mark.parametrize(
    ("mode", "fault", "cause"),
    [
        (WORDLE, "error_page", "an error page"),
        (WORDLE, "sign_in", "a sign-in page"),
        (WORDLE, "stuck_dialog", "does not close"),
        (find_mode("quordle", "weekly"), "weekly_locked", "Classic is won"),
    ],
    ids=str,
)
def test_a_page_that_is_no_game_is_called_what_it_is(play, impatient, mode, fault, cause):
    with pytest.raises(SiteError, match=cause) as failure:
        play(mode, faults=[fault])
    assert not any(answer in str(failure.value).lower() for answer in ANSWERS[mode.game])


@pytest.mark.parametrize("names", [(), ("puzzle", "row")])
def test_an_old_puzzle_keeps_its_own_number(play, overridden, names):
    bot = {"live": True, "selectors": overridden(stale(WORDLE, *names))}
    record, _ = play(WORDLE, faults=["old_puzzle"], bot=bot)
    assert record.day == date.today() - timedelta(days=3)


def test_both_of_a_scripts_arrays_are_learned(play):
    record, _ = play(WORDLE, None, secrets=["house"], faults=["two_arrays"], bot={"live": True})
    assert record.position.outcome == "won"
    assert {"house", "aahed"} <= known_lists(WORDLE).accepted


def grid(columns, keys="QWERTYUIOP"):
    cell = "<div style='width:50px;height:50px;border:1px solid;text-align:center'>{}</div>"
    rows = [cell.format("") * columns] * 6 + ["".join(map(cell.format, keys))]
    return "".join(f"<div style='display:flex;gap:4px;margin:4px'>{row}</div>" for row in rows)


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        (grid(6), "rows have 6 tiles"),
        (grid(5, "ЙЦУКЕНГШЩЗХ"), "other letters than A to Z"),
        (grid(5, "ASDFGHJKLÑ"), "other letters than A to Z"),
        ("<canvas width=400 height=500></canvas>", "canvas"),
        ("<h1>Recipes</h1><form><input autofocus><button>Start</button></form>", "No game came"),
    ],
    ids=["six letters", "cyrillic", "spanish", "canvas", "no game"],
)
def test_another_game_is_refused_before_any_letter(page, impatient, html, cause):
    url = "http://127.0.0.1:1234/"
    page.route(url, lambda route: route.fulfill(body=html, content_type="text/html; charset=utf-8"))
    page.add_init_script("keys = []; addEventListener('keydown', (e) => keys.push(e.key), true)")
    with pytest.raises(UnplayableError, match=cause):
        play_page(page, unnamed_mode(), url)
    assert set(page.evaluate("keys")) <= {"Escape"}
