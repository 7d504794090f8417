import pytest

from bot.practice import practice_server


@pytest.fixture(scope="module")
def server():
    with practice_server() as server:
        yield server


@pytest.fixture
def page(page):
    """Any error in a practice page's script fails the test."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []
