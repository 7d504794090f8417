import pytest

from bot.settings import Settings, check_reachable, load_settings
from bot.support.offline import is_loopback
from solver.errors import InputError


@pytest.fixture
def settings_from(home):
    def load(text):
        home.mkdir(exist_ok=True)
        (home / "settings.yaml").write_text(text, encoding="utf-8")
        return load_settings()

    return load


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n", "notify:\nheartbeat: ''\n"])
def test_a_file_that_sets_nothing_gives_the_defaults(settings_from, text):
    assert settings_from(text) == Settings(offline=True)


@pytest.mark.parametrize(
    "text",
    [
        "keep_failures: 5\nnotify_on: failure\nsandbox: false\n",
        "\ufeffKeep-Failures: '5'\r\n\r\nNOTIFY_ON: Failure # quiet\r\nsandbox: No\r\n",
        "{keep failures: 5.0, notify_on: failure, sandbox: off}",
    ],
)
def test_spelling_does_not_matter(settings_from, text):
    expected = Settings(keep_failures=5, notify_on="failure", sandbox=False, offline=True)
    assert settings_from(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ndeadlin: 5", "line 2: unknown key 'deadlin'. Did you mean 'deadline'?"),
        ("deadline: soon", "'deadline' should be a valid number"),
        ("deadline: 12:30", "'deadline' should be a valid number"),
        ("deadline: nan", "'deadline' should be"),
        ("attempts: 0", "'attempts' should be greater than or equal to 1"),
        ("sandbox: maybe", "'sandbox' should be true or false"),
        ("notify_on: never", "'notify_on' should be 'always' or 'failure'"),
        ("selectors: [a, b]", "'selectors' should be a path"),
        ("attempts: 2\nattempts: 3", "line 2: 'attempts' is set twice"),
        ("notify: {a: b}", "'notify' takes no nested values"),
        ("games: [wordle, wordel]", "'games' should name some of wordle, quordle, squardle, oct"),
        ("deadline=5", "write each setting as `key: value`"),
        ("strategy: 'best", "not valid YAML"),
        pytest.param("notify: " + "[" * 5_000, "nested too deeply", id="deep"),
        pytest.param("#" * 200_000, "over the limit", id="large"),
    ],
)
def test_a_mistake_is_named(settings_from, text, message):
    with pytest.raises(InputError) as caught:
        settings_from(text)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "text",
    ["heartbeat: ping.test/TOKEN", "notify: [a://TOKEN", "a://TOKEN: 1", "notfy: a://TOKEN"],
)
def test_no_message_quotes_a_secret(settings_from, text):
    with pytest.raises(InputError) as caught:
        settings_from(text)
    assert "token" not in str(caught.value).lower()


def test_the_environment_wins(settings_from, monkeypatch):
    monkeypatch.setenv("PLAYDLE_ATTEMPTS", "7")
    monkeypatch.setenv("PLAYDLE_NOTIFY", "a://one?to=x,y, b://two c://three")
    monkeypatch.setenv("PLAYDLE_DEADLINE", "")
    settings = settings_from("attempts: 2\ndeadline: 9\nnotify: [d://four]")
    assert (settings.attempts, settings.deadline) == (7, 9)
    urls = [url.get_secret_value() for url in settings.notify]
    assert urls == ["a://one?to=x,y", "b://two", "c://three"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("PLAYDLE_ATTEMPTS", "PLAYDLE_ATTEMPTS: 'attempts'"), ("PLAYDLE_NOTIFI", "PLAYDLE_NOTIFY?")],
)
def test_a_bad_variable_is_named(monkeypatch, name, message):
    monkeypatch.setenv(name, "many")
    with pytest.raises(InputError) as caught:
        load_settings()
    assert message in str(caught.value)


def test_paths_count_from_the_file(settings_from, home):
    settings = settings_from("selectors: mine.yaml\nbrowser: chromium")
    assert (settings.selectors, str(settings.browser)) == (home / "mine.yaml", "chromium")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("http://127.0.0.1:80/x", True),
        ("http://LOCALHOST/", True),
        ("http://[::1]:8/", True),
        ("http://127.0.0.1.site.invalid/", False),
        ("http://localhost@site.invalid/", False),
        ("http://site.invalid\\@localhost/", False),
        ("http://[", False),
    ],
)
def test_loopback_is_told_by_the_host(url, expected):
    assert is_loopback(url) is expected


def test_offline_allows_loopback_only():
    check_reachable("http://127.0.0.1/")
    with pytest.raises(InputError, match="PLAYDLE_OFFLINE"):
        check_reachable("https://site.invalid/")
