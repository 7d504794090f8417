"""Find share texts amid chat."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from bot.history.entry import Found, check_released
from bot.history.share import KEYCAPS, SQUARES
from bot.history.share_forms import FORMS, SCORE, SCORES, SQUARE
from bot.records import Player
from solver.errors import InputError

_COLOURS = {"black": "b", "white": "w", "yellow": "y", "red": "r", "orange": "o", "green": "g"}
_NUMERALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten")
# Slack and Discord put these names on the clipboard in place of the emoji.
_SHORTCODES = {
    **{f"{colour}_square": SQUARES[hint] for colour, hint in _COLOURS.items()},
    **dict(zip((*_NUMERALS, "clock11", "clock12"), SCORES, strict=True)),
    "blue_square": "🟦",
    "white_square_button": SQUARES["x"],
    "tada": "🎉",
}
_SHORTCODE = re.compile(r":([a-z][a-z_0-9]{2,24}):")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_KEYCAP = re.compile(r"((?<!\d)1[0-2]|[1-9])\u20e3")

_MARK = f"(?:{SQUARE}|[{SCORES}])"
_GRID_LINE = rf"\n[ >]*{_MARK}[^\n]*"
# The rest of the heading's line, then lines of squares, blank lines, and Quordle's address.
_BODY = re.compile(rf"[^\n]*(?:{_GRID_LINE}|\n[ >]*(?=\n)|\n[ >]*\S{{0,40}}quordle\S*)*", re.I)
_STRAY_GRID = re.compile(
    rf"(?:{SQUARE}{{5}}|{SCORE}{{2}}\n(?={SCORE}{{2}}))[^\n]*(?:{_GRID_LINE}|\n(?=\n))*"
)
_INTRODUCTION_LENGTH = 200
_SENDER = re.compile(r"([^\W\d_][\w .']{0,40}): ")


def normalise(text: str) -> str:
    """One spelling for what chat programs spell in many ways. Lines keep their numbers."""
    text = _SPACES.sub(" ", _INVISIBLE.sub("", "\n".join(text.splitlines())))
    text = _SHORTCODE.sub(
        lambda code: _SHORTCODES.get(code[1].replace("large_", ""), code[0]), text
    )
    text = _KEYCAP.sub(lambda key: SCORES[int(key[1]) - 1], text)
    for number in (10, 11, 12):
        text = text.replace(KEYCAPS[number], SCORES[number - 1])
    return text


def read_shares(
    text: str, today: date, player: Player = "me", sender: str | None = None
) -> Iterator[Found]:
    """Each share text in turn. With `sender`, only those that this name introduces."""
    text = normalise(text)
    headings = [(match, form) for form in FORMS for match in form.heading.finditer(text)]
    headings.sort(key=lambda pair: pair[0].start())
    starts = [match.start() for match, _ in headings] + [len(text)]
    lines = _LineCounter(text)
    yield from _strays(text, 0, starts[0], lines)
    read_up_to = 0
    for (heading, form), end in zip(headings, starts[1:], strict=True):
        line = lines.at(heading.start())
        introduction = _introduction(text[read_up_to : heading.start()])
        body = _BODY.match(text, heading.end(), max(end, heading.end()))
        assert body  # every part of the pattern is optional
        read_up_to = body.end() if "\n" in body[0] else heading.end()
        try:
            if sender and not _names(introduction, sender):
                raise InputError(f"It is not from {sender}.")
            entry = form.read(heading, body[0])
            check_released(entry.day, today)
            named = _SENDER.search(introduction)
            yield Found(line, replace(entry, player=player), sender=named[1] if named else None)
        except InputError as error:
            yield Found(line, problem=f"{heading[0].splitlines()[0].strip()!r}: {error}")
        yield from _strays(text, body.end(), end, lines)


def _introduction(before: str) -> str:
    """Chats put the name ahead of the message: on its first line, or on the line above."""
    lines = reversed(before[-_INTRODUCTION_LENGTH:].splitlines())
    return next((line for line in lines if re.search(r"\w", line)), "")


def _names(introduction: str, sender: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(sender.strip())}(?!\w)", introduction, re.I))


class _LineCounter:
    """Line numbers for offsets that only go up."""

    def __init__(self, text: str) -> None:
        self.text, self.offset, self.line = text, 0, 1

    def at(self, offset: int) -> int:
        self.line += self.text.count("\n", self.offset, offset)
        self.offset = offset
        return self.line


def _strays(text: str, start: int, end: int, lines: _LineCounter) -> Iterator[Found]:
    for grid in _STRAY_GRID.finditer(text, start, end):
        problem = "These squares have no heading of Wordle, Quordle or Squardle above them."
        yield Found(lines.at(grid.start()), problem=problem)
