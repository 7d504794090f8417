"""A live page, seen as a series of views and worked by keys and clicks."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import cached_property
from typing import Any

from bs4 import BeautifulSoup
from playwright.sync_api import Error, Frame, Page, Request

from bot.browser.probes import Probes, Wanted
from bot.errors import SiteError
from bot.selectors import Query, Selectors, parse

_CLOSING_SECONDS = 0.4
_SMALLEST_GAME = 200  # pixels


class Boldness(IntEnum):
    """Which controls may be pressed on the way to a board. Each includes those before it."""

    CLOSE = 0
    PROCEED = 1
    FOLLOW_LINKS = 2


@dataclass(frozen=True)
class Cover:
    """A layer over the board, a dialog, or a known button that leads on."""

    id: int
    label: str


@dataclass(frozen=True)
class View:
    html: str = ""  # only the parts that the site's readers look at
    scene: str = ""  # for sight, while it is asked for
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
        self, page: Page, selectors: Selectors, deadline: float, wanted: Wanted | None = None
    ) -> None:
        """`deadline` is an instant of `time.monotonic`."""
        self.page, self.deadline = page, deadline
        self.frame = page.main_frame  # the one that holds the game
        self.view = View()
        self.sight: dict[str, Any] | None = None  # how to take the scene, if one is wanted
        self.waiting_for = "the page"
        self.failure: str | None = None
        self.requests: set[Request] = set()  # that are under way
        self.alerts: list[str] = []
        self._title_of_challenge = selectors.common.challenge_title_pattern
        self._probes = Probes(selectors, wanted or Wanted())
        self._covered = self.frame  # the frame in which the cover lies

    @property
    def loads(self) -> int:
        """Goes up whenever the page has navigated."""
        return self._probes.injections

    def seconds_left(self) -> float:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise SiteError(f"Time ran out while waiting for {self.waiting_for}.")
        return left

    def look(self, seconds: float = 0, *, letters: str = "") -> View:
        """The page now, or as soon as it changes within `seconds`, after typing `letters`."""
        if self.frame.is_detached():
            self.frame = self.page.main_frame
        milliseconds = max(0, min(seconds, self.seconds_left())) * 1000
        request = {"milliseconds": milliseconds, "sight": self.sight, "letters": letters}
        seen = json.loads(self.ask("look", request))
        if self.failure:
            raise SiteError(self.failure)
        self._covered, cover = self._outer_cover() or (self.frame, seen["cover"])
        view = View(
            seen["html"],
            seen["scene"],
            Cover(**cover) if cover else None,
            seen["stuck"] and Cover(**seen["stuck"]),
            challenge=seen["challenge"] or bool(self._title_of_challenge.search(seen["title"])),
            loaded=seen["loaded"],
            today=date(*seen["today"]),
        )
        if view != self.view:  # An equal view keeps what has been parsed of it.
            self.view = view
        return self.view

    def until(self, test: Callable[[View], object], seconds: float) -> bool:
        """Whether the last view passes the test, or a later one does within `seconds`."""
        end = time.monotonic() + seconds
        while not test(self.view):
            left = end - time.monotonic()
            self.look(left)
            if left <= 0:  # One look after the time is up, in case this process was held up.
                return bool(test(self.view))
        return True

    def dismiss_cover(self, boldness: Boldness = Boldness.CLOSE) -> None:
        """One try, by a known button, a harmless one or Escape. It never accepts or buys."""
        cover, frame = self.view.cover, self._covered
        if not self._probes.ask(frame, "dismiss", boldness):
            inner = self._probes.frame_from(frame, "coverFrame")
            if not (inner and self.press_any_way(Boldness.CLOSE, inner)):
                self._probes.ask(frame, "escapeFocus")
                self.press("Escape")
        self.until(lambda view: view.cover != cover, _CLOSING_SECONDS)

    def clear_covers(self) -> None:
        self.look()
        while self.view.cover:
            self.dismiss_cover()

    def close_anything(self) -> None:
        """For when keys go missing with no cover in sight: it may lie beside the board."""
        self.ask("escapeFocus")
        self.press("Escape")
        any(self.press_any_way(Boldness.CLOSE, frame) for frame in self.page.frames)
        self.ask("tryAgain")

    def press_any_way(self, boldness: Boldness, frame: Frame) -> bool:
        with suppress(Error):  # A frame may go at any moment.
            return bool(frame.url and self._probes.ask(frame, "pressAnyWay", boldness))
        return False

    def large_frames(self) -> Iterator[Frame]:
        """Those that could hold a game."""
        for frame in self.page.frames[1:]:
            box = None
            with suppress(Error):
                box = frame.frame_element().bounding_box() if frame.url else None
            if box and min(box["width"], box["height"]) >= _SMALLEST_GAME:
                yield frame

    @contextmanager
    def inside(self, frame: Frame) -> Iterator[None]:
        """Look at another frame meanwhile. It may go at any moment."""
        home, view = self.frame, self.view
        self.frame = frame
        try:
            with suppress(Error):
                yield
        finally:
            self.frame, self.view = home, view

    def is_own(self, frame: Frame) -> bool:
        """Whether the frame is the site's own, and so no advert."""
        origin = re.match(r"\w+://[^/]+/", self.page.url)
        return frame.url.startswith(("about:", origin[0] if origin else "about:"))

    def has(self, query: Query) -> bool:
        return bool(self.ask("has", query.as_json()))

    def shows(self, query: Query) -> bool:
        return bool(self.ask("shows", query.as_json()))

    def click(self, query: Query) -> bool:
        return bool(self.ask("click", query.as_json()))

    def press(self, key: str) -> None:
        self.page.keyboard.press(key)

    def evaluate(self, script: str, argument: object) -> Any:
        return self.frame.evaluate(script, argument)

    def ask(self, name: str, argument: object = None) -> Any:
        return self._probes.ask(self.frame, name, argument)

    def _outer_cover(self) -> tuple[Frame, dict[str, Any]] | None:
        """What lies over the game's frame, in the pages around it."""
        inner = self.frame
        while outer := inner.parent_frame:
            if cover := self._probes.ask(outer, "coverOver", inner.frame_element()):
                return outer, cover
            inner = outer
        return None
