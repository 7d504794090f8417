"""The traps of single sites, and of pages that nobody has seen."""

import time
from datetime import date, timedelta

import pytest

from bot.browser.tab import View
from bot.errors import BlockedError, SiteError
from bot.play import play_page, wait_out_challenge
from bot.sites.squardle import Squardle
from bot.words.knowledge import known_lists
from solver.modes import find_mode
from solver.words import shipped_lists
from tests.pages.helpers import ANSWERS, PACE, WINNING, Knowing

WORDLE, HARD = find_mode("wordle"), find_mode("wordle", "hard")
QUORDLE, SQUARDLE = find_mode("quordle"), find_mode("squardle")


def switch_on(page, name):
    page.add_init_script(f"localStorage[{name!r}] ??= 'true'")


def on_load(page, script):
    # Not `load`, which an advert can hold up until a quick game is over.
    listen = f"addEventListener('DOMContentLoaded', () => {{ {script} }})"
    page.add_init_script(f"if (window === top) {listen}")


def test_hard_mode_is_set_and_put_back(play):
    _, visit = play(HARD, ["amble", "abbey"])
    assert visit.puzzle().position.mode == HARD
    record, visit = play(WORDLE)
    assert record.position.mode == visit.puzzle().position.mode == WORDLE


def test_a_switch_left_on_by_a_crash_is_put_back(play):
    def crash(position):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play(HARD, bot={"on_turn": crash})
    record, visit = play(WORDLE)
    assert record.position.mode == visit.puzzle().position.mode == WORDLE


def test_a_players_own_hard_mode_is_obeyed_and_left_on(play, page):
    switch_on(page, "Hard Mode")
    record, visit = play(WORDLE, ["amble", "crane", "abbey"])
    assert (record.position.mode, visit.taken, visit.turned_down) == (HARD, ["amble", "abbey"], [])
    assert page.evaluate("localStorage['Hard Mode']") == "true"


def test_hard_mode_is_learned_from_a_refusal_if_the_switch_is_not_found(play, page):
    switch_on(page, "Hard Mode")
    on_load(page, "document.head.insertAdjacentHTML('beforeend', '<style>.bar{display:none}')")
    record, visit = play(WORDLE, ["amble", "crane", "abbey"])
    assert (record.position.mode, visit.taken) == (HARD, ["amble", "abbey"])


def test_a_page_that_takes_only_its_own_keys_is_played(play, page):
    switch_on(page, "Virtual Keyboard Input Only")
    assert play(WORDLE)[1].taken == list(WINNING["wordle"])


def test_an_archive_game_has_its_own_day(play):
    day = date(2024, 2, 29)
    record, _ = play(WORDLE, day=day, bot={"day": day})
    assert (record.day, record.puzzle) == (day, 985)


def test_todays_puzzle_does_not_pass_for_an_archived_one(play):
    with pytest.raises(SiteError, match="archive"):
        play(WORDLE, bot={"day": date.today() - timedelta(days=9)})


def test_quordles_menu_is_followed(play):
    record, _ = play(find_mode("quordle", "chill"), faults=["menu"])
    assert (record.position.mode.name, record.position.outcome) == ("chill", "won")


def test_midnight_never_mixes_two_puzzles(play):
    with pytest.raises(SiteError, match="midnight"):
        play(QUORDLE, faults=["midnight"])


@pytest.mark.parametrize("game", ["quordle", "squardle"])
def test_a_page_in_another_mode_is_followed_but_never_stored_as_the_daily(page, server, game):
    freeplay, strategy = find_mode(game, "freeplay"), Knowing(*WINNING[game])
    url = server.url_for(freeplay, ANSWERS[game], pace=PACE, played=WINNING[game][:1])
    with pytest.raises(SiteError, match="--mode freeplay"):
        play_page(page, find_mode(game), url, strategy=strategy, live=True)
    record = play_page(page, find_mode(game), url, strategy=strategy)
    assert (record.position.mode, record.puzzle) == (freeplay, None)


def test_a_dialog_that_wants_a_yes_gets_none(page, server):
    url = server.url_for(QUORDLE, ANSWERS["quordle"], pace=PACE, faults=["paywall"])
    with pytest.raises(SiteError, match="does not close without a yes") as failure:
        play_page(page, QUORDLE, url, strategy=Knowing(*WINNING["quordle"]))
    assert (server.visit_of(url).lures_taken, failure.value.page_text) == ([], "Offer")


def test_no_key_is_clicked_through_a_dialog(play, page):
    on_load(page, "openOffer('paywall')")
    with pytest.raises(SiteError, match="does not close without a yes"):
        play(QUORDLE)


def test_enter_presses_no_button_that_takes_the_focus_at_the_last_moment(play, page):
    ambush = "if (key === 'Enter' && !window.sprung) { sprung = 1; openOffer('unknown_dialog') }"
    page.add_init_script(f"addEventListener('keydown', ({{key}}) => {{ {ambush} }}, true)")
    _, visit = play(QUORDLE)
    assert (visit.taken, visit.lures_taken) == (list(WINNING["quordle"]), [])


def test_consent_in_a_frame_is_declined(play, page):
    buttons = "".join(
        f"<button onclick='top.said = this.textContent; frameElement.parentNode.remove()'>{label}"
        "</button>"
        for label in ("Accept and close", "Reject all")
    )
    dialog = (
        f'<div class="veil" role="dialog" data-sticky><iframe srcdoc="{buttons}"></iframe></div>'
    )
    on_load(page, f"append(document.body, `{dialog}`)")
    assert play(QUORDLE)[0].position.outcome == "won"
    assert page.evaluate("said") == "Reject all"


def test_a_banner_that_stays_but_does_no_harm_is_left(play, page):
    banner = "<div role='dialog' style='position: fixed; top: 0'><button>Accept</button></div>"
    on_load(page, f"append(document.body, `{banner}`)")
    assert play(QUORDLE)[0].position.outcome == "won"


def test_tiles_that_no_word_fits_are_the_sites_failure(play, page):
    page.add_init_script(
        "const parse = JSON.parse; JSON.parse = (text) => { const game = parse(text);"
        " if (game?.boards) game.boards[0] = game.guesses.map((_, n) => n ? '00000' : '22220');"
        " return game; }"
    )
    with pytest.raises(SiteError, match="tiles contradict each other"):
        play(WORDLE, None, secrets=["abbey"], played=["crane", "crank"])


@pytest.mark.parametrize(
    ("fault", "cause"), [("outage", "HTTP 503"), ("dropped_connection", "connection dropped")]
)
def test_a_failed_load_names_its_cause(play, fault, cause):
    with pytest.raises(SiteError, match=cause):
        play(WORDLE, faults=[fault])


def test_the_bot_waits_while_a_person_passes_a_challenge(page, server, selectors, impatient):
    url = server.url_for(WORDLE, ANSWERS["wordle"], pace=PACE, faults=["challenge"])
    with pytest.raises(BlockedError):
        play_page(page, WORDLE, url)
    with pytest.raises(BlockedError):
        wait_out_challenge(page, selectors, time.monotonic() + 0.2)
    page.evaluate("setTimeout(() => document.querySelector('#challenge-form button').click(), 200)")
    wait_out_challenge(page, selectors, time.monotonic() + 60)
    assert play_page(page, WORDLE, url, strategy=Knowing("abbey")).position.outcome == "won"


def test_only_a_live_game_keeps_lists_and_refused_words(play, home):
    words = ("aahed", *WINNING["quordle"])
    play(QUORDLE, words, refuse=["aahed"])
    assert not list(home.glob("cache/words/*")) + list(home.glob("cache/refused/*"))
    play(QUORDLE, words, refuse=["aahed"], bot={"live": True})
    assert known_lists(QUORDLE) != shipped_lists()
    _, visit = play(QUORDLE, words, refuse=["aahed"], bot={"live": True})
    assert visit.turned_down == []


def test_a_run_of_lost_keys_is_no_refusal_where_typing_does_not_show(play, page):
    page.add_init_script("""
        let toLose = 5;
        addEventListener("keydown", (event) => {
          if (event.key === "r" && toLose-- > 0) event.stopImmediatePropagation();
        }, true);
    """)
    _, visit = play(SQUARDLE, markup="2025")
    assert visit.taken == list(WINNING["squardle"])


def test_guesses_restored_just_after_a_look_are_not_taken_for_the_bots(play, monkeypatch):
    def approach_after_an_early_look(site, tab, approach=Squardle.approach, **facts):
        hindrance = approach(site, tab, **facts)
        tab.view = View('<div id="squaresDiv"></div>', today=tab.view.today)
        return hindrance

    monkeypatch.setattr(Squardle, "approach", approach_after_an_early_look)
    record, _ = play(SQUARDLE, played=WINNING["squardle"])
    assert (record.position.outcome, record.entered) == ("won", 0)
