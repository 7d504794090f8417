import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hypothesis import settings

from bot.browser import launch_options

# Each test has a home of its own, so without this each would compile the solver again.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parents[1] / ".pytest_cache/kernels"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own state, and no command reaches past loopback."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PLAYDLE_HOME", str(folder))
    monkeypatch.setenv("PLAYDLE_OFFLINE", "1")
    return folder


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **launch_options(loopback_only=True)}


@pytest.fixture
def context(context):
    def is_remote(url):
        return urlsplit(url).hostname not in (None, "127.0.0.1", "localhost")

    context.route(is_remote, lambda route: route.abort())
    return context
