import json
from unittest.mock import Mock

import pytest

from bot.run import heartbeat, notify
from bot.run.notify import Message
from bot.run.spoilers import masked
from bot.settings import Settings

WON = Message("wordle 1", "Wordle 1 3/6")
FAILED = Message("quordle failed", "Quordle: failed", is_failure=True)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(heartbeat, "_PAUSE_SECONDS", (0, 0, 0))


def bodies(listener):
    return [(path, json.loads(body)["message"]) for path, body in listener.heard]


def test_each_service_hears_each_result_once_even_after_failing(listener, caplog, home):
    settings = Settings(notify=[f"json://{listener.address}/{n}-TOKEN" for n in "ab"], offline=True)
    listener.refusing = ["b-"]
    notify.send([WON], settings, once=True)
    listener.refusing = []
    for _ in range(2):
        notify.send([WON, FAILED], settings, once=True)
    assert bodies(listener) == [
        ("/a-TOKEN", WON.text),
        ("/a-TOKEN", FAILED.text),
        ("/b-TOKEN", f"{WON.text}\n\n{FAILED.text}"),
    ]
    ours = "\n".join(r.getMessage() for r in caplog.records if r.name.startswith("bot"))
    assert "URL 2" in ours
    assert "TOKEN" not in ours + (home / "notified.json").read_text()


def test_notify_on_failure_keeps_wins_quiet(listener):
    settings = Settings(notify=f"json://{listener.address}/", notify_on="failure")
    notify.send([WON], settings, once=True)
    notify.send([WON, FAILED], settings, once=True)
    assert bodies(listener) == [("/", FAILED.text)]


def test_the_heartbeat_keeps_its_query(listener):
    settings = Settings(heartbeat=f"{listener.url}ping/id?create=1")
    for event in ("start", "success", "fail"):
        heartbeat.heartbeat(event, settings)
    paths = [path for path, _ in listener.heard]
    assert paths == ["/ping/id/start?create=1", "/ping/id?create=1", "/ping/id/fail?create=1"]


@pytest.mark.parametrize("path", ["TOKEN", "a TOKEN"])
def test_a_failed_heartbeat_is_logged_without_its_url(listener, caplog, path):
    listener.refusing = ["TOKEN"]
    heartbeat.heartbeat("start", Settings(heartbeat=listener.url + path))
    assert "not sent" in caplog.text
    assert "TOKEN" not in caplog.text


def test_the_heartbeat_is_sent_again_until_the_service_is_back(listener, monkeypatch):
    listener.refusing = ["a", "b"]
    monkeypatch.setattr(heartbeat, "time", Mock(sleep=lambda _: listener.refusing.pop()))
    heartbeat.heartbeat("success", Settings(heartbeat=f"{listener.url}ab"))
    assert listener.heard == [("/ab", "")]


def test_a_url_in_both_lists_gets_one_message(listener):
    both, family = (f"json://{listener.address}/{name}" for name in ("both", "family"))
    notify.send([WON, FAILED], Settings(notify=[both, family], notify_failures=both), once=False)
    assert bodies(listener) == [("/both", f"{WON.text}\n\n{FAILED.text}"), ("/family", WON.text)]


def test_offline_sends_nothing_out(monkeypatch, caplog):
    monkeypatch.setattr(heartbeat, "urlopen", lambda *_, **__: pytest.fail("sent"))
    monkeypatch.setattr(notify, "service_for", lambda _: pytest.fail("sent"))
    urls = ["json://site.invalid/", "ntfy://localhost"]
    settings = Settings(notify=urls, heartbeat="https://site.invalid/", offline=True)
    notify.send([WON], settings, once=True)
    heartbeat.heartbeat("start", settings)
    assert caplog.text.count("`offline` is on") == 3


def test_masking_hides_words_and_spares_names():
    text = "Typed CRANE, saw SLATE. HTTP 500 in /home/ALICE/x, PLAYDLE_HOME"
    assert masked(text) == "Typed *****, saw *****. HTTP 500 in /home/ALICE/x, PLAYDLE_HOME"
