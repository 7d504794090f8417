import os
import subprocess
import sys
import time
from contextlib import contextmanager
from unittest.mock import Mock

import psutil
import pytest
from playwright.sync_api import Error

from bot.browser import find, launch, launch_options, open_page, session
from bot.browser.find import NoBrowserError, installed_browsers
from bot.browser.session import Session
from bot.browser.state import SiteState, state_path
from bot.errors import SiteError
from bot.settings import Settings
from bot.tasks.login import save_until_closed
from solver.errors import InputError
from solver.modes import find_mode

WORDLE = find_mode("wordle")
REMEMBER = "localStorage.game = 'half'; document.cookie = 'visitor=1'"
RECALL = "[localStorage.game ?? null, document.cookie]"


def broken_browser(folder, complaint):
    program = folder / "broken"
    program.write_text(f"#!/bin/sh\necho '{complaint}' >&2\nexit 1\n")
    program.chmod(0o755)
    return program


@pytest.mark.browser
def test_the_next_browser_is_tried_and_the_firsts_complaint_shown(tmp_path, in_thread, caplog):
    complaint = "/system.slice/cron.service is not a snap cgroup"

    def scenario():
        with Session(
            Settings(browser=broken_browser(tmp_path, complaint), offline=True)
        ) as browser:
            return browser.describe()

    assert in_thread(scenario).startswith("Chromium")
    assert f"broken did not start: {complaint}." in caplog.text


def test_when_none_starts_each_is_named_and_playwrights_comes_last(monkeypatch, tmp_path):
    monkeypatch.setattr(find, "_usual_places", lambda: [str(broken_browser(tmp_path, ""))] * 2)
    chromium = Mock(executable_path=sys.executable)
    chromium.launch.side_effect = [Error(f"Closed\n[pid=7][err] no {n}") for n in ("one", "two")]
    with pytest.raises(SiteError, match=r"broken did not start: no one\. .* no two\.$"):
        launch.launch(chromium, Settings(), headed=False, loopback_only=True)
    assert chromium.launch.call_args.kwargs["channel"] == "chromium"


@pytest.mark.parametrize(
    "content",
    [b"", b"\x80\xff", b"[" * 100_000, b'{"cookies": [1], "origins": []}', b"null"],
    ids=["empty", "binary", "deep", "wrong item", "null"],
)
def test_any_damaged_state_of_the_bots_is_dropped(content):
    path = state_path(WORDLE, as_me=False)
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    assert SiteState.stored(WORDLE, as_me=False).content is None


@pytest.mark.browser
def test_a_state_that_the_browser_refuses_is_rebuilt(listener, in_thread):
    path = state_path(WORDLE, as_me=False)
    path.parent.mkdir(parents=True)
    path.write_text('{"cookies": [{"name": 1}], "origins": [{}]}')

    def scenario():
        state = SiteState.stored(WORDLE, as_me=False)
        with Session(Settings()) as browser, browser.page(listener.url, state) as page:
            page.goto(listener.url)
            page.evaluate(REMEMBER)

    in_thread(scenario)
    assert SiteState.stored(WORDLE, as_me=False).content["cookies"][0]["name"] == "visitor"


@pytest.mark.parametrize(
    ("user", "setting", "expected"), [(0, True, False), (1000, True, True), (1000, False, False)]
)
def test_the_sandbox_is_on_unless_root_or_switched_off(monkeypatch, user, setting, expected):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    options = launch_options(loopback_only=False, settings=Settings(sandbox=setting))
    assert options["chromium_sandbox"] is expected


def test_a_missing_sandbox_says_how_to_go_on():
    chromium = Mock(executable_path=sys.executable)
    chromium.launch.side_effect = Error("Target closed\nChromium sandboxing failed!")
    with pytest.raises(NoBrowserError, match="PLAYDLE_SANDBOX=0"):
        launch.launch(chromium, Settings(), headed=False, loopback_only=True)


def test_playwrights_browser_is_installed_when_there_is_no_other(monkeypatch, tmp_path):
    monkeypatch.setattr(find, "_usual_places", list)
    monkeypatch.setattr(subprocess, "run", installer := Mock())
    chromium = Mock(executable_path=str(tmp_path / "absent"))
    launch.launch(chromium, Settings(), headed=False, loopback_only=True)
    assert "install" in installer.call_args.args[0]
    assert chromium.launch.call_args.kwargs["channel"] == "chromium"
    installer.side_effect = subprocess.CalledProcessError(1, "install")
    with pytest.raises(NoBrowserError, match="Install Chrome"):
        launch.launch(chromium, Settings(), headed=False, loopback_only=True)


def test_a_wrong_browser_setting_is_named(tmp_path):
    with pytest.raises(InputError, match="`browser` setting"):
        installed_browsers(Settings(browser=tmp_path / "absent"))


def test_offline_refuses_before_launching(monkeypatch):
    monkeypatch.setattr(session, "sync_playwright", lambda: pytest.fail("launched"))
    with pytest.raises(InputError, match="offline"), open_page(WORDLE, "https://site.invalid/"):
        pass


def test_a_failed_connection_hides_the_token():
    chromium = Mock()
    chromium.connect.side_effect = chromium.connect_over_cdp.side_effect = Error(
        "refused ws://127.0.0.1/?token=ANSWER"
    )
    with pytest.raises(SiteError, match=r"127\.0\.0\.1") as caught:
        launch.attach(chromium, "ws://127.0.0.1/?token=ANSWER")
    assert "ANSWER" not in str(caught.value)


def test_a_damaged_state_is_dropped_if_the_bots_and_kept_if_a_persons():
    for as_me in (False, True):
        state_path(WORDLE, as_me=as_me).parent.mkdir(parents=True)
        state_path(WORDLE, as_me=as_me).write_text("{")
    assert SiteState.stored(WORDLE, as_me=False).content is None
    with pytest.raises(InputError, match="playdle login"):
        SiteState.stored(WORDLE, as_me=True)


@pytest.mark.browser
def test_a_login_is_private_apart_from_the_bots_and_only_read_by_scrape(listener, in_thread):
    def visit(browser, state, script):
        with browser.page(listener.url, state) as page:
            page.goto(listener.url)
            return page.evaluate(script)

    def scenario():
        with Session(Settings()) as browser:
            with pytest.raises(InputError, match="playdle login wordle"):
                visit(browser, SiteState.stored(WORDLE, as_me=True), "0")
            state = SiteState.stored(WORDLE, as_me=True)
            with browser.page(listener.url, state, may_be_new=True) as page:
                page.goto(listener.url)
                page.evaluate(REMEMBER)
                state.save = Mock(side_effect=lambda: (SiteState.save(state), page.close()))
                save_until_closed(page, state)
            reading = SiteState.stored(WORDLE, as_me=True, read_only=True)
            visit(browser, reading, "localStorage.game = 'changed'")
            mine = visit(browser, SiteState.stored(WORDLE, as_me=True), RECALL)
            return mine, visit(browser, SiteState.stored(WORDLE, as_me=False), RECALL)

    assert in_thread(scenario) == (["half", "visitor=1"], [None, ""])
    assert state_path(WORDLE, as_me=True).stat().st_mode & 0o077 == 0


@pytest.mark.browser
def test_a_frozen_browser_is_killed_and_the_next_resumes(listener, in_thread):
    def scenario():
        state = SiteState()
        with Session(Settings()) as browser:
            with browser.page(listener.url, state) as page:
                page.goto(listener.url)
                page.evaluate(REMEMBER)
                state.checkpoint(page)
                browser.kill_after(0.2)
                with pytest.raises(Error):
                    page.evaluate("while (true);")
            with browser.page(listener.url, state) as page:
                page.goto(listener.url)
                return page.evaluate(RECALL)

    assert in_thread(scenario) == ["half", "visitor=1"]


@contextmanager
def running_browser(profile):
    """A person's own browser, with DevTools open on loopback and a time zone of its own."""
    options = launch_options(loopback_only=True)
    if "executable_path" not in options:
        pytest.skip("needs an installed browser")
    command = [options["executable_path"], *options["args"], "--headless", "--no-sandbox"]
    command += ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
    command += ["--remote-debugging-port=0", f"--user-data-dir={profile}", "about:blank"]
    environment = {**os.environ, "TZ": "Pacific/Kiritimati"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield next(line.split()[-1] for line in process.stderr if "DevTools listening" in line)
        finally:
            for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                each.kill()


@pytest.mark.browser
def test_connect_keeps_out_of_the_profile_unless_as_me(listener, in_thread, tmp_path):
    def scenario():
        seen = []
        for as_me, script in ((True, REMEMBER), (True, RECALL), (False, RECALL)):
            with open_page(WORDLE, listener.url, as_me=as_me, connect=endpoint) as page:
                page.goto(listener.url)
                seen.append(page.evaluate(script))
                minutes_west = page.evaluate("new Date().getTimezoneOffset()")
        return seen[1:], minutes_west

    with running_browser(tmp_path / "profile") as endpoint:
        seen, minutes_west = in_thread(scenario)
    assert seen == [["half", "visitor=1"], [None, ""]]
    assert -60 * minutes_west == time.localtime().tm_gmtoff
    assert not state_path(WORDLE, as_me=True).exists()
