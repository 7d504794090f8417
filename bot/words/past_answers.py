"""Earlier Wordle answers, which tell the solver what the editors are likely to pick next."""

import json
import logging
from collections.abc import Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from bot.support.files import write_atomically
from bot.support.paths import data_dir
from solver.errors import InputError, PlaydleError
from solver.modes import WORDLE_DAYS
from solver.words import parse_word

log = logging.getLogger(__name__)
FORMAT_VERSION = 2
_LOCK_SECONDS = 10

# From the least trusted to the most. Version 1 kept no source, so its days may be any of them.
Source = Literal["table", "unknown", "board", "site"]
_TRUST = {source: trust for trust, source in enumerate(get_args(Source))}


class _DamagedError(PlaydleError):
    """The file is of no version of playdle."""


class StoredAnswer(NamedTuple):
    word: str
    source: Source

    @property
    def is_confirmed(self) -> bool:
        return self.source in ("board", "site")


class Disagreement(NamedTuple):
    day: date
    stored: StoredAnswer
    offered: str
    replaced: bool


def answers_path() -> Path:
    return data_dir() / "wordle-answers.json"


def days_before(puzzle_day: date) -> list[date]:
    """Every day whose answer a player of that puzzle may know, oldest first."""
    earlier = WORDLE_DAYS.number_on(min(puzzle_day, date.today()))
    return [WORDLE_DAYS.day_of(number) for number in range(earlier)]


def load_answers() -> dict[date, str]:
    return {day: answer.word for day, answer in load_with_sources().items()}


def load_with_sources() -> dict[date, StoredAnswer]:
    path = answers_path()
    try:
        stored = json.loads(path.read_bytes())
        if (version := stored["version"]) > FORMAT_VERSION:
            raise PlaydleError(f"{path} is from a newer playdle. Upgrade to use it.")
        entries = stored["answers"].items()
        return {date.fromisoformat(day): _answer_in(entry, version) for day, entry in entries}
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError, InputError):
        raise _DamagedError(f"{path} is damaged. `playdle sync` rebuilds it.") from None


def load_or_start_afresh() -> dict[date, StoredAnswer]:
    """A damaged file is set aside, as it would otherwise weaken every later game."""
    try:
        return load_with_sources()
    except _DamagedError:
        path = answers_path()
        kept = path.replace(path.with_suffix(f".damaged-{datetime.now():%Y%m%d-%H%M%S}"))
        log.warning("%s was damaged, and is begun afresh. It is kept as %s.", path, kept.name)
        return {}


def _answer_in(entry: Any, version: int) -> StoredAnswer:
    if version == 1:
        return StoredAnswer(parse_word(entry), "unknown")
    if entry["source"] not in _TRUST:
        raise ValueError
    return StoredAnswer(parse_word(entry["word"]), entry["source"])


def add_answers(answers: Mapping[date, str], source: Source = "table") -> list[Disagreement]:
    """A day is replaced only by a source that is trusted at least as much as its own."""
    from filelock import FileLock  # slow to import, and `suggest` only reads

    path = answers_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    disagreements = []
    with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        stored = load_or_start_afresh()
        for day, word in sorted(answers.items()):
            old = stored.get(day)
            replaces = not old or _TRUST[source] >= _TRUST[old.source]
            if replaces:
                stored[day] = StoredAnswer(word, source)
            if old and old.word != word:
                disagreements.append(Disagreement(day, old, word, replaces))
        entries = {str(day): answer._asdict() for day, answer in sorted(stored.items())}
        write_atomically(path, json.dumps({"version": FORMAT_VERSION, "answers": entries}))
    return disagreements


def remember_answer(day: date, word: str) -> None:
    """Keep the answer that a finished game showed. A failure must not cost the game's result."""
    try:
        if add_answers({day: word}, "board"):
            log.warning("The board's answer for %s is not the one that was stored.", day)
    except (PlaydleError, OSError) as error:
        log.warning("Could not keep the answer for later games: %s", error)
