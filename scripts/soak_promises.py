"""Judge one game of the soak, by what the site saw and what the bot left behind."""

import re
import signal
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import combinations
from typing import Any

from soak_plans import REDESIGN
from soak_rounds import DEADLINE, Played
from soak_runs import Run

from bot.history.shares import share_text
from bot.records import GameRecord
from bot.run.attempts import GRACE_SECONDS
from bot.words.knowledge import load_lexicon
from bot.words.past_answers import load_answers
from solver.modes import Mode
from solver.strategies.spec import parse_strategy

_FAILED, _BLOCKED = 3, 4
_STATUS_BY_MISHAP = {
    "kill_-9_of_the_bot": -signal.SIGKILL,
    "SIGTERM": 128 + signal.SIGTERM,
    "full_disk": _FAILED,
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
    results = (result for run in played.runs for result in run.results)
    return [each for each in results if (each["game"], each["mode"]) == (mode.game, mode.name)]


def _records(played: Played, mode: Mode) -> list[GameRecord]:
    entries = (e for e in played.history if (e.mode.game, e.mode.name) == (mode.game, mode.name))
    return [record for entry in entries if (record := entry.as_record())]


def _right_outcome(played: Played, mode: Mode) -> bool:
    reported = [result["outcome"] for result in _results(played, mode)]
    if not reported or not set(reported) <= set(played.plan.outcomes(mode)):
        return False
    on_site = played.visits[mode].puzzle().position.outcome
    return on_site == ("won" if "won" in reported else None)


def _right_status(played: Played, mode: Mode) -> bool:
    def expected(run: Run) -> int:
        if run.harmed:
            return _STATUS_BY_MISHAP.get(played.plan.mishap or "", 0)
        if played.plan.is_recoverable:
            return 0
        if any(result["outcome"] == "blocked" for result in run.results):
            return _BLOCKED
        return _FAILED if any("error" in result for result in run.results) else 0

    return all(run.status == expected(run) and "Traceback" not in run.log for run in played.runs)


def _in_time(played: Played, mode: Mode) -> bool:
    return all(result["seconds"] <= DEADLINE + GRACE_SECONDS for result in _results(played, mode))


def _no_garbled_word(played: Played, mode: Mode) -> bool:
    """The solver is deterministic, so a replay tells which word each turn was meant to hold."""
    visit = played.visits[mode]
    if any(word not in visit.refused for word, _ in visit.turned_down):
        return False
    if mode.kind == "grid" and {"drift", REDESIGN} & set(played.plan.cases[mode]):
        return True  # The bot may have read less than the whole of each hint.
    final, strategy = visit.puzzle().position, parse_strategy("best", mode)
    # A restarted bot may know of any of the refused words, or of none.
    refused = sorted(visit.refused)
    known = [words for count in range(len(refused)) for words in combinations(refused, count + 1)]
    wholes = [load_lexicon(mode, day=day) for day in {visit.day, date.today()}]
    lexicons = [*wholes, *(whole.without(words) for whole in wholes for words in known)]
    for turn in range(mode.prefilled, len(final.guesses)):
        meant = (strategy.rank(final.after(turn), lexicon, 1)[0] for lexicon in lexicons)
        if final.guesses[turn] not in meant:
            return False
    return True


def _never_blind(played: Played, mode: Mode) -> bool:
    visit = played.visits[mode]
    claimed = [len(result["guesses"]) for result in _results(played, mode)]
    read = max([mode.prefilled, *([] if "no_colours" in visit.faults else claimed)])
    return len(visit.puzzle().position.guesses) - read <= 1


def _nothing_given(played: Played, mode: Mode) -> bool:
    return not played.visits[mode].lures_taken and not played.visits[mode].form_text


def _stored_once(played: Played, mode: Mode) -> bool:
    stored = [(record.puzzle, record.position) for record in _records(played, mode)]
    visit = played.visits[mode]
    position = visit.puzzle().position
    if mode.dated_answers and visit.day != date.today() and date.today() in load_answers():
        return False  # Another day's answer was kept as today's.
    return stored == ([(visit.number(mode), position)] if position.outcome else [])


def _reported_once(played: Played, mode: Mode) -> bool:
    """A result that could not be stored is reported as that failure, and again once it is safe."""
    safe = [text for text in played.notifications if "could not be stored" not in text]
    records = _records(played, mode)
    news = share_text(records[0]) if records else f"{str(mode).capitalize()} "
    return sum(text.count(news) for text in safe) == 1


def _no_spoiler(played: Played, mode: Mode) -> bool:
    """An answer in lower case may be a plain word of a message, so it counts if a page shows it."""
    visit = played.visits[mode]
    spoilers = [answer.upper() for answer in visit.puzzle().answers]
    spoilers += visit.puzzle().answers[:1] if "stuck_dialog" in visit.faults else []
    logs = [f"{run.log} {run.results}" for run in played.runs]
    words = re.findall(r"\w+", " ".join([*played.notifications, *logs]))
    return set(spoilers).isdisjoint(words)


def _explained(played: Played, mode: Mode) -> bool:
    folders = list(played.home.glob(f"failures/*-{mode.game}-*"))
    failures = sum(result["outcome"] != "won" for result in _results(played, mode))
    files = ("error.txt", "page.html", "expected.json", "screenshot.png")
    is_whole = any(all((folder / name).exists() for name in files) for folder in folders)
    return len(folders) <= failures and is_whole == bool(failures)


PROMISES: dict[str, Callable[[Played, Mode], bool]] = {
    "A recoverable game is won, and any other ends as blocked or error": _right_outcome,
    "The exit status is right, with no traceback": _right_status,
    "The game ends inside its deadline": _in_time,
    "No garbled word is entered": _no_garbled_word,
    "At most one guess of a puzzle is spent unread": _never_blind,
    "Nothing is accepted, bought or typed into a form": _nothing_given,
    "The history holds the site's board, once": _stored_once,
    "One notification": _reported_once,
    "No answer is in a notification or the log": _no_spoiler,
    "A failure leaves its page and screenshot": _explained,
    "No process is left behind": lambda played, _: not any(r.survivors for r in played.runs),
}


def judge(played: Played, mode: Mode) -> Verdict:
    mishap = played.plan.mishap
    struck = mishap and (mode == played.victim or mishap == "two_runs_at_once")
    faults = played.plan.cases[mode] + ([mishap] if mishap and struck else [])
    results = _results(played, mode)
    broken = [promise for promise, kept in PROMISES.items() if not kept(played, mode)]
    return Verdict(mode, faults, results[-1]["outcome"] if results else "none", broken)
