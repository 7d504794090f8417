"""Where each game of a run is played: its site, a given URL or a practice site."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date

from bot.run.plan import Request
from bot.selectors import Selectors
from bot.sites import site_url
from solver.modes import Mode


@contextmanager
def addresses(request: Request, selectors: Selectors) -> Iterator[Callable[[Mode], str]]:
    if not request.practice:
        archive_day = None if request.day == date.today() else request.day
        yield lambda mode: request.url or site_url(mode, selectors, archive_day, request.board)
        return
    from bot.practice import practice_server  # Live runs need no web framework.

    pace = 1.0 if request.pace is None else request.pace
    with practice_server() as server:
        yield lambda mode: server.url_for(mode, request.answers, request.seed, request.day, pace)
