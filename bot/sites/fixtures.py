"""Save a page as a fixture folder: its bare markup, and what the readers make of it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from bot.errors import SiteError
from bot.selectors import Query, Selectors, parse
from bot.selectors.keys import BrowserOnlyError
from bot.sites import read_page, seen_in, site_for
from bot.sites.base import Site
from bot.support.files import write_atomically
from solver.modes import Mode

FORMAT_VERSION = 1

_DROPPED_TAGS = (
    *("script", "style", "link", "meta", "base", "noscript", "template"),
    *("svg", "canvas", "object", "embed", "video", "audio", "source"),
)
# Anything else could hold a token, an address or code.
_KEPT_ATTRIBUTE = re.compile(
    r"id|class|role|type|open|hidden|disabled|readonly|aria-[a-z]+|data-(testid|state|animation|key)"
)
_KEPT_STYLE = re.compile(r"(?:^|;)\s*((?:display|visibility|left):\s*[\w.-]+)")
_PERSONAL = re.compile(r"[\w.+-]{1,64}@[\w-]+\.[\w.-]+|\b[0-9a-f-]{24,}\b|\b\d{8,}\b")
_ACCOUNT_LABEL = re.compile(r"(?i)account|profile|signed in|logged in|avatar|\buser")
_SHORT_STATE = re.compile(r"[a-z_-]{1,16}")


def write_fixture(
    folder: Path, mode: Mode, html: str, selectors: Selectors, source: str
) -> dict[str, Any]:
    """Writes page.html and expected.json, and returns the latter: a reading, or the error."""
    page = scrubbed(html, mode, selectors)
    expected = {
        "version": FORMAT_VERSION,
        "source": source,
        "game": mode.game,
        "mode": mode.name,
        **summary_of(mode, page, selectors),
    }
    write_atomically(folder / "page.html", page)
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in expected.items())
    write_atomically(folder / "expected.json", "{\n" + ",\n".join(lines) + "\n}\n")
    return expected


def summary_of(mode: Mode, html: str, selectors: Selectors) -> dict[str, Any]:
    try:
        reading = read_page(mode, html, selectors)
    except SiteError as error:
        return {"error": str(error)}
    return {
        "boards": reading.position.boards_as_turns(),
        "outcome": reading.position.outcome,
        "answers": list(reading.answers),
        "puzzle": reading.puzzle,
        "typed": reading.typed,
        "refused": reading.refused,
    }


def scrubbed(html: str, mode: Mode, selectors: Selectors) -> str:
    """The page's structure. Prose, where a name would be, goes unless a reader needs it."""
    site, page = site_for(mode, selectors), parse(html)
    for tag in page.find_all(_DROPPED_TAGS):
        tag.extract()
    needed = {
        id(node)
        for tag in [*_parts_in(page, site), *filter(None, [seen_in(page)])]
        for node in (tag, *tag.descendants)
    }
    for text in page.find_all(string=True):
        if isinstance(text, PreformattedString):  # comments, and the like
            text.extract()
        else:
            text.replace_with(_kept_text(text, id(text) in needed))
    queries = [value for _, value in [*site.markup, *selectors.common] if isinstance(value, Query)]
    selected = " ".join(selector for query in queries for selector in query.alternatives)
    for tag in page.find_all(True):
        _strip_attributes(tag, set(re.findall(r"\[\s*(data-[\w-]+)", selected)))
    return _written(page)


def _parts_in(page: Tag, site: Site[Any]) -> Iterator[Tag]:
    for part in site.wanted.parts:
        with suppress(BrowserOnlyError):
            yield from (tag for tag in part.all_in(page) if tag.name != "body")


def _kept_text(text: NavigableString, is_needed: bool) -> str:
    words = text.strip()
    if not words:
        return ""
    is_control = text.parent is not None and text.parent.name in ("button", "title")
    if is_needed or len(words) == 1 or (is_control and not _is_about_account(text)):
        return _PERSONAL.sub("…", words)
    return "…"


def _is_about_account(text: NavigableString) -> bool:
    """Whether it may be the user's name. Only a dialog's buttons and the title surely are not."""
    return not any(
        tag.name in ("dialog", "head") or tag.get("role") == "dialog" for tag in text.parents
    )


def _strip_attributes(tag: Tag, selected: set[str]) -> None:
    kept = {}
    for name, value in ((name, str(value)) for name, value in tag.attrs.items()):
        if name == "style":
            value = "; ".join(_KEPT_STYLE.findall(value))
        elif name == "src" and tag.name == "img" and not value.startswith("data:"):
            value = _image_name(value)
        elif name == "href":
            value = route[0] if (route := re.search(r"#/[a-z]*$", value)) else ""
        elif name == "aria-label" and _ACCOUNT_LABEL.search(value):
            value = "…"
        elif not (_KEPT_ATTRIBUTE.fullmatch(name) or name in selected or _is_state(name, value)):
            continue
        if value or name not in ("style", "src", "href", "class"):
            kept[name] = _PERSONAL.sub("…", " ".join(value.split()))
    tag.attrs = dict(kept)


def _is_state(name: str, value: str) -> bool:
    """A renamed `data-state` is just what a report of drift must show."""
    return bool(re.fullmatch(r"data-.*(state|status|animation|testid)", name)) and bool(
        _SHORT_STATE.fullmatch(value)
    )


def _image_name(address: str) -> str:
    """The last folder and the file, which load nothing from the network."""
    path = re.split(r"[?#]", address)[0]
    match = re.search(r"(?:/([a-z]{1,12}/))?((?<![^/])[a-z_\d]{1,12}(?: ?\(\d+\))?\.png)$", path)
    return "".join(match.groups("")) if match else ""


def _written(page: BeautifulSoup) -> str:
    return f'<!DOCTYPE html>\n<meta charset="utf-8">\n{page}\n'
