"""Judge one game of the soak, by what the site saw and what the bot left behind."""

import signal
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from soak_rounds import Played, Run

from bot.history.shares import share_text
from bot.run.attempts import GRACE_SECONDS
from bot.words.knowledge import load_lexicon
from solver.modes import Mode
from solver.strategies.spec import parse_strategy

_STATUS_BY_OUTCOME = {"won": 0, "error": 3, "blocked": 4}
_STATUS_BY_MISHAP = {
    "kill_-9_of_the_bot": -signal.SIGKILL,
    "SIGTERM": 128 + signal.SIGTERM,
    "full_disk": 3,
}


@dataclass(frozen=True)
class Verdict:
    mode: Mode
    faults: list[str]
    outcome: str
    broken: list[str]

    def __str__(self) -> str:
        broken = f", BROKEN: {' / '.join(self.broken)}" if self.broken else ""
        return f"{self.mode} ({', '.join(self.faults)}) {self.outcome}{broken}"


def _results(played: Played, mode: Mode) -> list[dict[str, Any]]:
    return [result for run in played.runs for result in run.results if result["game"] == mode.game]


def _right_outcome(played: Played, mode: Mode) -> bool:
    expected = played.plan.expected(mode)
    on_site = played.visits[mode].puzzle().position.outcome
    reported = {result["outcome"] for result in _results(played, mode)}
    return reported == {expected} and (on_site == "won") == (expected == "won")


def _right_status(played: Played, mode: Mode) -> bool:
    usual = max(_STATUS_BY_OUTCOME[played.plan.expected(each)] for each in played.visits)

    def expected(run: Run) -> int:
        return _STATUS_BY_MISHAP.get(played.plan.mishap or "", usual) if run.harmed else usual

    return all(run.status == expected(run) and "Traceback" not in run.log for run in played.runs)


def _in_time(played: Played, mode: Mode) -> bool:
    return all(r["seconds"] <= played.plan.deadline + GRACE_SECONDS for r in _results(played, mode))


def _no_garbled_word(played: Played, mode: Mode) -> bool:
    """The solver is deterministic, so a replay tells which word each turn was meant to hold."""
    visit = played.visits[mode]
    final = visit.puzzle().position
    whole, strategy = load_lexicon(mode, day=visit.day), parse_strategy("best", mode)
    # A restarted bot may know of any of the refused words, or of none.
    refused = sorted(visit.refused)
    known = [words for count in range(len(refused)) for words in combinations(refused, count + 1)]
    lexicons = [whole, *(whole.without(words) for words in known)]
    for turn in range(mode.prefilled, len(final.guesses)):
        meant = (strategy.rank(final.after(turn), lexicon, 1)[0] for lexicon in lexicons)
        if final.guesses[turn] not in meant:
            return False
    return all(word in visit.refused for word, _ in visit.turned_down)


def _stored_once(played: Played, mode: Mode) -> bool:
    records = [entry.as_record() for entry in played.history if entry.mode.game == mode.game]
    stored = [(record.puzzle, record.position) for record in records if record]
    visit = played.visits[mode]
    position = visit.puzzle().position
    return stored == ([(visit.number(mode), position)] if position.outcome else [])


def _reported_once(played: Played, mode: Mode) -> bool:
    """A result that could not be stored is reported as that failure, and again once it is safe."""
    safe = [text for text in played.notifications if "could not be stored" not in text]
    records = [entry.as_record() for entry in played.history if entry.mode.game == mode.game]
    news = share_text(records[0]) if records and records[0] else f"{str(mode).capitalize()} "
    spoiled = any(
        word.upper() in text
        for word in played.visits[mode].puzzle().answers
        for text in played.notifications
    )
    return sum(text.count(news) for text in safe) == 1 and not spoiled


def _explained(played: Played, mode: Mode) -> bool:
    folders = list(played.home.glob(f"failures/*-{mode.game}-*"))
    if played.plan.expected(mode) == "won":
        return not folders
    files = ("error.txt", "page.html", "expected.json", "screenshot.png")
    return len(folders) == 1 and all((folders[0] / name).exists() for name in files)


PROMISES: dict[str, Callable[[Played, Mode], bool]] = {
    "A recoverable game is won, and any other ends as blocked or error": _right_outcome,
    "The exit status is right, with no traceback": _right_status,
    "The game ends inside its deadline": _in_time,
    "No garbled word is entered": _no_garbled_word,
    "Nothing is accepted or bought": lambda played, mode: not played.visits[mode].lures_taken,
    "The history holds the site's board, once": _stored_once,
    "One notification, with no answer in it": _reported_once,
    "A failure leaves its page and screenshot": _explained,
    "No process is left behind": lambda played, _: not any(r.survivors for r in played.runs),
}


def judge(played: Played, mode: Mode) -> Verdict:
    mishap = played.plan.mishap
    struck = mishap and (mode == played.victim or mishap == "two_runs_at_once")
    faults = played.plan.faults[mode] + ([mishap] if mishap and struck else [])
    results = _results(played, mode)
    broken = [promise for promise, kept in PROMISES.items() if not kept(played, mode)]
    return Verdict(mode, faults, results[-1]["outcome"] if results else "none", broken)
