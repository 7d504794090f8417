"""Earlier Wordle answers, which tell the solver what the editors are likely to pick next."""

import json
import logging
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from bot.support.files import write_atomically
from bot.support.paths import data_dir
from solver.errors import InputError, PlaydleError
from solver.words import parse_word

log = logging.getLogger(__name__)
FORMAT_VERSION = 1
_LOCK_SECONDS = 10


def answers_path() -> Path:
    return data_dir() / "wordle-answers.json"


def load_answers() -> dict[date, str]:
    path = answers_path()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > FORMAT_VERSION:
            raise PlaydleError(f"{path} is from a newer playdle. Upgrade to use it.")
        return {date.fromisoformat(d): parse_word(word) for d, word in stored["answers"].items()}
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError, InputError):
        raise PlaydleError(f"{path} is damaged. Move it away and run `playdle sync`.") from None


def add_answers(answers: Mapping[date, str]) -> None:
    from filelock import FileLock  # slow to import, and `suggest` only reads

    path = answers_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        merged = {str(day): word for day, word in sorted({**load_answers(), **answers}.items())}
        write_atomically(path, json.dumps({"version": FORMAT_VERSION, "answers": merged}, indent=0))


def remember_answer(day: date, word: str) -> None:
    """Keep the answer that a finished game showed. A failure must not cost the game's result."""
    try:
        add_answers({day: word})
    except (PlaydleError, OSError) as error:
        log.warning("Could not keep the answer for later games: %s", error)
