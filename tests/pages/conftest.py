import time

import pytest

from bot.play import approach, board, play_page
from bot.practice import practice_server
from bot.selectors import load_selectors
from tests.pages.helpers import ANSWERS, PACE, WINNING, Knowing


@pytest.fixture(scope="session")
def server():
    with practice_server() as server:
        yield server


@pytest.fixture(scope="session")
def selectors():
    return load_selectors()


@pytest.fixture
def play(page, server):
    """Play a new practice game, and return the record and what the site saw.

    Known words are played on known answers. `words=None` leaves both to the solver and the site.
    `bot` holds options for the bot; the rest are the site's.
    """

    def play(mode, words=(), *, bot=None, **game):
        options = {"deadline": time.monotonic() + 180, **(bot or {})}
        if words is not None:
            game = {"secrets": ANSWERS[mode.game], **game}
            options["strategy"] = Knowing(*(words or WINNING[mode.game]))
        url = server.url_for(mode, **{"pace": PACE, **game})
        return play_page(page, mode, url, **options), server.visit_of(url)

    return play


@pytest.fixture
def impatient(monkeypatch):
    """For a page that never comes right."""
    for module, name in (
        (approach, "PATIENCE"),
        (approach, "CHALLENGE_PATIENCE"),
        (board, "PATIENCE"),
    ):
        monkeypatch.setattr(module, name, 2)
