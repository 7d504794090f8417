"""A live page, seen as a series of views and worked by keys and clicks."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib.resources import files
from typing import Any

from bs4 import BeautifulSoup
from playwright.sync_api import Error, JSHandle, Page

from bot.errors import SiteError
from bot.selectors import Query, Selectors, parse

_PROBE = files("bot.browser").joinpath("probe.js").read_text(encoding="utf-8")
_CALL = "(probe, [name, argument]) => probe[name](argument)"
_CLOSING_SECONDS = 0.5
_MOST_NAVIGATIONS = 5


@dataclass(frozen=True)
class Cover:
    """A dialog, or a known button that leads on."""

    id: int
    label: str
    enabled: bool
    is_pass: bool


@dataclass(frozen=True)
class View:
    html: str = ""  # only the parts that the site's readers look at
    cover: Cover | None = None
    stuck: Cover | None = None  # one that would not close, and may do no harm
    challenge: bool = False
    loaded: bool = False
    today: date = date.min  # by the browser's clock, which picks the puzzle

    @cached_property
    def soup(self) -> BeautifulSoup:
        return parse(self.html)


class Tab:
    def __init__(
        self,
        page: Page,
        selectors: Selectors,
        deadline: float,
        parts: Sequence[Query] = (),
        passes: Sequence[Query] = (),
    ) -> None:
        """`deadline` is an instant of `time.monotonic`."""
        self.page, self.deadline = page, deadline
        self.view = View()
        self.waiting_for = "the page"
        self.failure: str | None = None
        self._common = common = selectors.common
        self._keys = {
            "parts": [part.alternatives for part in parts],
            "passes": [query.alternatives for query in (common.decline, *passes)],
            "dialog": common.dialog.alternatives,
            "button": common.button.alternatives,
            "challenge": common.challenge.alternatives,
            "closeLabels": [label.lower() for label in common.close_labels],
            "forbiddenWords": [word.lower() for word in common.forbidden_words],
        }
        self._probe: JSHandle | None = None

    def seconds_left(self) -> float:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise SiteError(f"Time ran out while waiting for {self.waiting_for}.")
        return left

    def look(self, seconds: float = 0) -> View:
        """The page now, or as soon as it changes within `seconds`."""
        seen = json.loads(self.ask("look", max(0, min(seconds, self.seconds_left())) * 1000))
        if self.failure:
            raise SiteError(self.failure)
        titled = self._common.challenge_title_pattern.search(seen["title"])
        view = View(
            seen["html"],
            seen["cover"] and Cover(**seen["cover"]),
            seen["stuck"] and Cover(**seen["stuck"]),
            challenge=seen["challenge"] or bool(titled),
            loaded=seen["loaded"],
            today=date(*seen["today"]),
        )
        if view != self.view:  # An equal view keeps what has been parsed of it.
            self.view = view
        return self.view

    def glance(self, parts: Sequence[Query]) -> BeautifulSoup | None:
        """A few elements, which are much quicker to read than a view. None under a cover."""
        html = self.ask("glance", [part.alternatives for part in parts])
        return None if html is None else parse(html)

    def until(self, test: Callable[[View], object], seconds: float) -> bool:
        """Whether the last view passes the test, or a later one does within `seconds`."""
        end = time.monotonic() + seconds
        while not test(self.view):
            left = end - time.monotonic()
            self.look(left)
            if left <= 0:  # One look after the time is up, in case this process was held up.
                return bool(test(self.view))
        return True

    def dismiss_cover(self) -> None:
        """One try, by a known button, a close button or Escape. It never accepts or buys."""
        cover = self.view.cover
        if not self.ask("dismiss"):
            self.press("Escape")
            self._close_framed_dialog()
        self.until(lambda view: view.cover != cover, _CLOSING_SECONDS)

    def clear_covers(self) -> None:
        self.look()
        while self.view.cover:
            self.dismiss_cover()

    def close_anything(self) -> None:
        """For when keys go missing with no dialog in sight: it may not be marked as one."""
        self.press("Escape")
        self.ask("closeAnything")
        self.ask("tryAgain")

    def has(self, query: Query) -> bool:
        return bool(self.ask("has", query.alternatives))

    def shows(self, query: Query) -> bool:
        return bool(self.ask("shows", query.alternatives))

    def click(self, query: Query) -> bool:
        return bool(self.ask("click", query.alternatives))

    def press(self, key: str) -> None:
        self.page.keyboard.press(key)

    def evaluate(self, script: str, argument: object) -> Any:
        return self.page.evaluate(script, argument)

    def ask(self, name: str, argument: object = None) -> Any:
        """Call the probe, which is put in again whenever the page has navigated."""
        for _ in range(_MOST_NAVIGATIONS):
            try:
                self._probe = self._probe or self.page.evaluate_handle(_PROBE, self._keys)
                return self._probe.evaluate(_CALL, [name, argument])
            except Error as error:
                if "context" not in error.message or "closed" in error.message:
                    raise
                self._probe = None
        raise SiteError("The page keeps reloading.")

    def _close_framed_dialog(self) -> None:
        assert self._probe
        with suppress(Error):  # The frame may go at any moment.
            element = self._probe.evaluate_handle(_CALL, ["coverFrame"]).as_element()
            if element and (frame := element.content_frame()):
                frame.evaluate_handle(_PROBE, self._keys).evaluate(_CALL, ["closeAnything"])
