"""Fetch the earlier Wordle answers that are missing, or that only a table vouches for."""

import logging
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import date, timedelta
from time import monotonic

from bot.errors import BlockedError
from bot.support.cache import DiskCache
from bot.support.progress import progress
from bot.words.archive import PastPuzzle, fetch_day, fetch_span, spans_of
from bot.words.past_answers import Disagreement, add_answers, days_before, load_or_start_afresh
from bot.words.site_json import JsonClient
from solver.errors import PlaydleError

log = logging.getLogger(__name__)
RECENT_DAYS = 14
TOP_UP_SECONDS = 42
_ASK_AGAIN_AFTER = timedelta(days=30)
_FEW_REQUESTS = 2


@dataclass
class AnswerSync:
    """Asks only for days before `puzzle_day`, and stores each reply as it arrives."""

    puzzle_day: date
    answer_url: str
    range_url: str
    client: JsonClient = field(default_factory=JsonClient)
    fetched: int = 0
    mended: list[Disagreement] = field(default_factory=list)
    wanted: set[date] = field(init=False)

    def __post_init__(self) -> None:
        confirmed = {day for day, answer in load_or_start_afresh().items() if answer.is_confirmed}
        self.wanted = set(days_before(self.puzzle_day)) - confirmed

    def run(self) -> None:
        """After a refusal nothing more is asked. Any other failure still gets the recent days."""
        try:
            self._by_span()
        except BlockedError:
            raise
        except PlaydleError:
            self._recent_by_day()
            if self.wanted:
                raise
        else:
            self._recent_by_day()

    def _by_span(self) -> None:
        # Newest first: recent days say most about the editors' habits.
        spans = spans_of(self.wanted)
        is_quick = len(spans) <= _FEW_REQUESTS
        shown = progress("Fetching earlier Wordle answers", len(spans))
        with nullcontext(lambda steps: None) if is_quick else shown as advance:
            for span in spans:
                self._store(fetch_span(self.client, self.range_url, span))
                advance(1)

    def _recent_by_day(self) -> None:
        for day in reversed(days_before(self.puzzle_day)[-RECENT_DAYS:]):
            if day in self.wanted and (puzzle := fetch_day(self.client, self.answer_url, day)):
                self._store([puzzle])

    def _store(self, puzzles: Iterable[PastPuzzle]) -> None:
        if answers := {puzzle.day: puzzle.answer for puzzle in puzzles}:
            self.mended += add_answers(answers, "site")
            self.fetched += len(self.wanted & answers.keys())
            self.wanted -= answers.keys()


def top_up(puzzle_day: date, answer_url: str, range_url: str) -> None:
    """Fetch what is missing before a game. A failure only makes the solver weaker."""
    try:
        sync = AnswerSync(
            puzzle_day, answer_url, range_url, JsonClient(monotonic() + TOP_UP_SECONDS)
        )
        _run_sparingly(sync)
        if sync.mended:
            log.info("Earlier answers that the site corrected: %d.", len(sync.mended))
    except (PlaydleError, OSError) as error:
        log.warning("Going on without some earlier answers: %s", error)


def _run_sparingly(sync: AnswerSync) -> None:
    """Old days that the site turned out to lack are asked for once a month, not at each game."""
    cache, today = DiskCache("answers"), date.today()
    match cache.get("lacking"):
        case {"until": str(until), "days": [*days]} if str(today) < until:
            old_days = days_before(sync.puzzle_day)[:-RECENT_DAYS]
            lacking = set(map(str, days))
            sync.wanted -= {day for day in old_days if str(day) in lacking}
        case _:
            until, lacking = str(today + _ASK_AGAIN_AFTER), set()
    sync.run()
    if sync.wanted:
        cache["lacking"] = {"until": until, "days": sorted(lacking.union(map(str, sync.wanted)))}
