"""The script that looks and clicks inside a page, with one copy in each frame that needs it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from playwright.sync_api import Error, Frame, JSHandle

from bot.errors import SiteError
from bot.selectors import Query, Selectors
from solver.errors import InputError

_CALL = "(probe, [name, argument]) => probe[name](argument)"
_MOST_NAVIGATIONS = 5


def script_of(package: str, *names: str) -> str:
    return "\n".join(files(package).joinpath(name).read_text(encoding="utf-8") for name in names)


_HELPERS = script_of(
    "bot.browser", *(f"probe/{name}.js" for name in ("dom", "copy", "controls", "covers", "keys"))
)
_ANSWERS = script_of("bot.browser", "probe/probe.js")


@dataclass(frozen=True)
class Wanted:
    """What a site wants of the probe."""

    parts: Sequence[Query] = ()  # elements to copy, the board first
    inner: Sequence[Query] = ()  # elements to note inside those
    states: Sequence[Query] = ()  # what those elements may also match, by any alternative
    board_parts: int = 1  # how many matches of the first part make up one board
    passes: Sequence[Query] = ()  # buttons to press whenever they show
    menu_labels: Sequence[str] = ()  # what a menu calls the mode
    other_modes: Sequence[str] = ()  # and what it calls the rest
    script: str = ""  # defines `scene`


class Probes:
    def __init__(self, selectors: Selectors, wanted: Wanted) -> None:
        common = selectors.common
        self.injections = 0
        self._source = f"(config) => {{\n{_HELPERS}\n{wanted.script}\n{_ANSWERS}\n}}"
        self._handles: dict[Frame, JSHandle] = {}
        self._config = {
            "parts": [query.as_json() for query in wanted.parts],
            "inner": [query.as_json() for query in wanted.inner],
            "states": [query.as_json() for query in wanted.states],
            "boardParts": wanted.board_parts,
            "passes": [query.as_json() for query in (common.decline, *wanted.passes)],
            "dialog": common.dialog.as_json(),
            "button": common.button.as_json(),
            "challenge": common.challenge.as_json(),
            "closeLabels": _lowered(common.close_labels),
            "proceedLabels": _lowered([*wanted.menu_labels, *common.proceed_labels]),
            "otherModes": _lowered(wanted.other_modes),
            "forbiddenWords": _lowered(common.forbidden_words),
        }

    def ask(self, frame: Frame, name: str, argument: object = None) -> Any:
        """Call the probe, which is put in again whenever the frame has navigated."""
        for _ in range(_MOST_NAVIGATIONS):
            try:
                if frame not in self._handles:
                    self._handles[frame] = frame.evaluate_handle(self._source, self._config)
                    self.injections += frame.parent_frame is None
                return self._handles[frame].evaluate(_CALL, [name, argument])
            except Error as error:
                if bad := re.search(r"Bad selector key ([\w.-]+)", error.message):
                    raise InputError(f"{bad[1]} is not CSS that the browser takes.") from None
                if "context" not in error.message or "closed" in error.message:
                    raise
                self._handles.pop(frame, None)
        raise SiteError("The page keeps reloading.")

    def frame_from(self, frame: Frame, name: str) -> Frame | None:
        """The frame inside the element that the probe returns."""
        try:
            element = self._handles[frame].evaluate_handle(_CALL, [name]).as_element()
            return element.content_frame() if element else None
        except Error:  # It may go at any moment.
            return None


def _lowered(labels: Sequence[str]) -> list[str]:
    return [label.lower() for label in labels]
