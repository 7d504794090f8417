"""The keys of an entry, and how each one's value is read."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from bot.catalog.entry import SELECTOR_KEYS
from bot.support.dates import parse_dates
from bot.support.offline import is_web_address
from bot.support.paths import expanded
from bot.support.yaml_file import Setting
from solver.errors import InputError
from solver.modes import MOST_BOARDS

_MOST_GUESSES = 99
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_EARLIEST_DAY = date(1970, 1, 1)


def _url(setting: Setting) -> str:
    if not is_web_address(setting.text()):
        raise setting.error("should be a whole address, starting with http:// or https://")
    return setting.text()


def _number(least: int, most: int, setting: Setting) -> int:
    digits = re.fullmatch(r"([0-9]{1,9})(\.0*)?", setting.text())
    if not digits or not least <= int(digits[1]) <= most:
        raise setting.error(f"should be a whole number from {least} to {most}")
    return int(digits[1])


def _day(setting: Setting) -> date:
    text, day = setting.text(), None
    with suppress(InputError):  # Day and month could be either way round.
        (day,) = parse_dates([text])
    if not day:
        raise setting.error("should be a date, written as YYYY-MM-DD")
    if not _EARLIEST_DAY <= day <= date.today():
        raise setting.error(f"should be a day from {_EARLIEST_DAY} to today")
    return day


def _flag(setting: Setting) -> bool:
    if setting.text().lower() not in _FLAGS:
        raise setting.error("should be true or false")
    return _FLAGS[setting.text().lower()]


def _path(setting: Setting) -> Path:
    return expanded(setting.text())


def _selectors(setting: Setting) -> dict[str, list[str]]:
    return {key: _css(value) for key, value in setting.settings(SELECTOR_KEYS).items()}


def _css(setting: Setting) -> list[str]:
    """Unquoted, YAML takes `#board` for a comment and `[data-state]` for a list."""
    in_brackets = setting.is_list and getattr(setting.node, "flow_style", False)
    unquoted = any(not getattr(item.node, "style", None) for item in setting.items())
    if not setting.texts() or (in_brackets and unquoted):
        raise setting.error("should be CSS in quotes, such as '#board' or '[data-state]'")
    return setting.texts()


READERS: dict[str, Callable[[Setting], Any]] = {
    "url": _url,
    "boards": partial(_number, 1, MOST_BOARDS),
    "guesses": partial(_number, 1, _MOST_GUESSES),
    "prefilled": partial(_number, 0, _MOST_GUESSES),
    "first_day": _day,
    "answers": _path,
    "accepted": _path,
    "selectors": _selectors,
    "heading": Setting.text,
    "sequence": _flag,
    "hard": _flag,
    "hand_picked": _flag,
}
