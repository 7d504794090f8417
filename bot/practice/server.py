"""The practice server, as the bot and the tests see it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from urllib.parse import urlsplit

from bot.practice.app import Records, create_app
from bot.practice.visit import MARKUPS, Visit
from bot.support.loopback import serve_in_background
from solver.modes import Mode


class PracticeServer:
    def __init__(self, base_url: str, records: Records) -> None:
        self.base_url = base_url
        self.answer_url = base_url + "/svc/wordle/v2/{date}.json"
        self.range_url = base_url + "/svc/games/v1/archive/wordle/{start}/{end}"
        self.days_asked = records.days_asked
        self._records = records

    def url_for(
        self,
        mode: Mode,
        secrets: Sequence[str] | None = None,
        seed: int | str | None = None,
        day: date | None = None,
        pace: float = 1.0,
        refuse: Iterable[str] = (),
        faults: Iterable[str] = (),
        markup: str | None = None,
        played: Sequence[str] = (),
        board: str | None = None,
        redesign: int | str | None = None,
    ) -> str:
        """The address of a new game. Loading it again, in any browser, resumes that game.

        The puzzle is `secrets`, else that of Squardle's `board` id, the `seed` or the `day`.
        `pace` scales every animation and delay, and `played` are guesses already on the board.
        `redesign` seeds a page of the same game that keeps none of the site's markup.
        """
        visit = Visit(
            mode,
            day=day or date.today(),
            seed=seed,
            board=board,
            pace=pace,
            refused={word.lower() for word in refuse},
            faults=frozenset(faults),
            markup=markup or MARKUPS[-1],
            redesign=redesign,
        )
        visit.begin(secrets, played)
        return self.base_url + self._records.admit(visit)

    def visit_of(self, url: str) -> Visit:
        """All that the site knows of the game at `url`."""
        return self._records.visits[urlsplit(url).path.split("/")[1]]

    def guesses_of(self, url: str) -> tuple[str, ...]:
        """The guesses on the board, prefilled ones included."""
        return self.visit_of(url).puzzle().position.guesses


@contextmanager
def practice_server(port: int = 0) -> Iterator[PracticeServer]:
    records = Records()
    with serve_in_background(create_app(records), port) as base_url:
        yield PracticeServer(base_url, records)
