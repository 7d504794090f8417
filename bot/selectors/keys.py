"""The kinds of value in selectors.yaml. Each knows its key, so that a miss can name it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import soupsieve
from bs4 import BeautifulSoup, Tag

from bot.errors import SiteError


def parse(html: str) -> BeautifulSoup:
    # Splitting every class attribute into a list would take a good part of the time.
    return BeautifulSoup(html, "lxml", multi_valued_attributes=None)


@dataclass(frozen=True)
class Query:
    """CSS selectors, best first."""

    key: str
    alternatives: tuple[str, ...]

    @classmethod
    def checked(cls, key: str, alternatives: tuple[str, ...]) -> Self:
        for selector in alternatives:
            try:
                soupsieve.compile(selector)
            except (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError) as error:
                raise ValueError(f"is not CSS: {str(error).splitlines()[0]}") from None
            if re.search(r":(-soup-)?contains", selector):
                raise ValueError("is not standard CSS: a browser has no :contains")
        return cls(key, alternatives)

    def filled(self, **fields: str) -> Self:
        alternatives = self.alternatives
        for name, value in fields.items():
            alternatives = tuple(text.replace(f"{{{name}}}", value) for text in alternatives)
        return type(self)(self.key, alternatives)

    def all_in(self, parent: Tag) -> list[Tag]:
        """What the first alternative that matches anything matches."""
        for selector in self.alternatives:
            if found := soupsieve.select(selector, parent):
                return found
        return []

    def required_in(self, parent: Tag, complaint: str) -> list[Tag]:
        if found := self.all_in(parent):
            return found
        raise SiteError(f"{complaint}: nothing matches the selector key {self.key}.")

    def matches(self, tag: Tag) -> bool:
        return soupsieve.match(", ".join(self.alternatives), tag)


@dataclass(frozen=True)
class Pattern:
    """Regular expressions, best first."""

    key: str
    alternatives: tuple[re.Pattern[str], ...]

    @classmethod
    def checked(cls, key: str, texts: tuple[str, ...], groups: Iterable[str]) -> Self:
        try:
            alternatives = tuple(map(re.compile, texts))
        except (re.error, OverflowError) as error:
            raise ValueError(f"is not a regular expression: {error}") from None
        for group in groups:
            if any(group not in pattern.groupindex for pattern in alternatives):
                raise ValueError(f"needs a group (?P<{group}>...)")
        return cls(key, alternatives)

    def search(self, text: str) -> re.Match[str] | None:
        return next(filter(None, (pattern.search(text) for pattern in self.alternatives)), None)
