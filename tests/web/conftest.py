import pytest

from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.page_adviser import PageAdviser
from bot.words.adviser import WordChoice
from tests.assist.conftest import list_files, run, suggest
from tests.history.conftest import playdle
from tests.web.helpers import settle

__all__ = ["list_files", "playdle", "run", "suggest"]


@pytest.fixture(scope="session")
def adviser(list_files):
    return PageAdviser(WordChoice(*list_files), None, 5)


@pytest.fixture(scope="session")
def url(adviser):
    with serve_in_background(create_app(adviser)) as url:
        yield url


@pytest.fixture
def page(page, url):
    """A page that must end with no script error, no blocked content and no request elsewhere."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith((url, "file:")) or faults.append(sent.url))
    yield page
    assert faults == []


@pytest.fixture
def solver(page, url):
    page.goto(url)
    settle(page)
    yield page
    settle(page)


@pytest.fixture
def open_written(page, playdle, tmp_path):
    """Writes the stats page with these options, opens it, and returns its text."""

    def open_written(*options, at=""):
        path = tmp_path / "stats.html"
        playdle("stats", "--html", path, *options)
        page.goto("about:blank")
        page.goto(f"{path.as_uri()}#{at}")
        return path.read_text(encoding="utf-8")

    return open_written
