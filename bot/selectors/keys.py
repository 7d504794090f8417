"""The kinds of value in selectors.yaml. Each knows its key, so that a miss can name it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import soupsieve
from bs4 import BeautifulSoup, Tag

from bot.errors import MarkupError, SiteError

_NOTED_KEYS = "data-playdle-keys"
_PSEUDO_CLASS = re.compile(r"(?<![\\:]):[a-z-]+(?:\([^()]*\)|(?![\w(-]))")
_REFUSALS = (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError)


def parse(html: str) -> BeautifulSoup:
    # Splitting every class attribute into a list would take a good part of the time.
    return BeautifulSoup(html, "lxml", multi_valued_attributes=None)


@dataclass(frozen=True)
class Query:
    """CSS selectors, best first. A live page's copy notes the keys that each element matches."""

    key: str
    alternatives: tuple[str, ...]

    @classmethod
    def checked(cls, key: str, alternatives: tuple[str, ...]) -> Self:
        """A browser knows more pseudo-classes than soupsieve, so it has the last word on those."""
        for selector in alternatives:
            if re.search(r":(-soup-)?contains", selector):
                raise ValueError("is not standard CSS: a browser has no :contains")
            try:
                _compiled(_PSEUDO_CLASS.sub(":is(*)", selector))
            except _REFUSALS as error:
                raise ValueError(f"is not CSS: {str(error).splitlines()[0]}") from None
        return cls(key, alternatives)

    def as_json(self) -> dict[str, object]:
        return {"key": self.key, "alternatives": self.alternatives}

    def filled(self, **fields: str) -> Self:
        alternatives = self.alternatives
        for name, value in fields.items():
            alternatives = tuple(text.replace(f"{{{name}}}", value) for text in alternatives)
        return type(self)(self.key, alternatives)

    def all_in(self, parent: Tag) -> list[Tag]:
        """What the first alternative that matches anything matches."""
        if _is_copy(parent):
            note = f" {self.key} "
            tags = (node for node in parent.descendants if isinstance(node, Tag))
            return [tag for tag in tags if note in tag.attrs.get(_NOTED_KEYS, "")]
        return next(filter(None, (self.found_by(one, parent) for one in self.alternatives)), [])

    def found_by(self, selector: str, parent: Tag) -> list[Tag]:
        return self._sieve(selector).select(parent)

    def required_in(self, parent: Tag, complaint: str) -> list[Tag]:
        if found := self.all_in(parent):
            return found
        raise MarkupError(f"{complaint}: nothing matches", self.key)

    def matches(self, tag: Tag) -> bool:
        if _NOTED_KEYS in tag.attrs:
            return f" {self.key} " in tag.attrs[_NOTED_KEYS]
        return any(self._sieve(selector).match(tag) for selector in self.alternatives)

    def _sieve(self, selector: str) -> soupsieve.SoupSieve:
        try:
            return _compiled(selector)
        except _REFUSALS:
            raise BrowserOnlyError(
                f"{self.key} holds CSS that can be matched only on a live page, not a saved one."
            ) from None


class BrowserOnlyError(SiteError):
    pass


def _compiled(selector: str) -> soupsieve.SoupSieve:
    return soupsieve.compile(selector, flags=soupsieve.NOSTRICT)


def _is_copy(tag: Tag) -> bool:
    root = tag.find("html", recursive=False) if isinstance(tag, BeautifulSoup) else tag
    return root is not None and _NOTED_KEYS in root.attrs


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

    def all_in(self, text: str) -> list[re.Match[str]]:
        return [match for pattern in self.alternatives for match in pattern.finditer(text)]
