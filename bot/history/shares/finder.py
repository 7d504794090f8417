"""Find share texts amid other text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from bot.history.entry import Entry
from bot.history.found import Found
from bot.history.possible import check_possible
from bot.history.shares.form import Form
from bot.history.shares.games import PRACTICE_MARK, all_forms
from bot.history.shares.spelling import NUMERALS, SCORE, SQUARE, normalise
from solver.errors import InputError

_MARK = f"(?:{SQUARE}|[{NUMERALS}])"
_GRID_LINE = rf"\n[ >]*{_MARK}[^\n]*"
_FOOTER = r"\n[ >]*(?:\S{0,40}\.(?:com|se)\b\S*|Score: \d+)"
# The rest of the heading's line, then squares, blank lines, the site's address and a total.
_BODY = re.compile(rf"[^\n]*(?:{_GRID_LINE}|\n[ >]*(?=\n)|{_FOOTER})*+")
_STRAY_GRID = re.compile(
    rf"(?:{SQUARE}{{5}}|{SCORE}{{2}}\n(?={SCORE}{{2}}))[^\n]*(?:{_GRID_LINE}|\n(?=\n))*+"
)
_MAY_HOLD_A_SHARE = re.compile(rf"[\d{NUMERALS}]|{SQUARE}|:[a-z]|(?i:squardle)")
_LONGEST_INTRODUCTION = 200
_ARCHIVE = re.compile(r"\bArchive [^\W\d]+\.? \d\d?, \d{4}\W*\Z")
_PRACTICE = re.compile(rf"{PRACTICE_MARK}\W*(?::\w+:\s*)?\Z", re.IGNORECASE)
_WORD_BEFORE = re.compile(r"(?<!\S)(?P<name>[A-Z]\w* )?(?P<word>\S*[^\W_])(?P<gap>[ -]?)\Z")
_OWNER_BEFORE = re.compile(r"(?<!day)['\u2019]s \Z", re.IGNORECASE)
_SENTENCE_GOES_ON = re.compile(r"\?| [a-z]+ \w")
_IN_A_SENTENCE = "It is part of a sentence, which may be about someone else's game."
_NO_HEADING = "These squares have no heading of a game that playdle knows."


@dataclass(frozen=True, slots=True)
class Share:
    """A share text as a game of the user's, or the reason to refuse it."""

    line: int  # from 0
    entry: Entry | None = None
    problem: str | None = None
    title: str = ""  # its heading
    introduction: str = ""  # the text just before it, which may say whose it is

    def found(
        self, first_line: int, sender: str | None = None, problem: str | None = None
    ) -> Found:
        problem = problem or self.problem
        entry = None if problem else self.entry
        return Found(first_line + self.line, entry, problem, self.title, sender)


class ShareFinder:
    """Knows the games that the settings hold when it is made."""

    def __init__(self) -> None:
        self._forms = all_forms()
        self._today = date.today()

    def find(self, text: str, sent_on: Callable[[], date | None] = lambda: None) -> Iterator[Share]:
        """`sent_on` gives the day of the message, and is called only where that settles a doubt."""
        if not _MAY_HOLD_A_SHARE.search(text):
            return
        text = normalise(text)
        headings = self._headings(text)
        starts = [heading.start() for heading, _ in headings] + [len(text)]
        lines = _LineCounter(text)
        yield from _strays(text, 0, starts[0], lines)
        read_up_to = 0
        for (heading, form), end in zip(headings, starts[1:], strict=True):
            start = heading.start()
            before = text[max(read_up_to, start - _LONGEST_INTRODUCTION) : start]
            body = _BODY.match(text, heading.end(), end)
            assert body  # every part of the pattern is optional
            entry = problem = None
            try:
                entry = self._checked(form.read(heading, body[0]), before, body[0], sent_on)
            except InputError as error:
                problem = str(error)
            title = heading[0].partition("\n")[0].strip()
            yield Share(lines.at(start), entry, problem, title, _ARCHIVE.sub("", before))
            yield from _strays(text, body.end(), end, lines)
            read_up_to = body.end() if "\n" in body[0] else heading.end()

    def _headings(self, text: str) -> list[tuple[re.Match[str], Form]]:
        """In order. Where two overlap, the one that starts first is the game's whole name."""
        lowered = text.lower()
        forms = (form for form in self._forms if form.keyword in lowered)
        matches = [(match, form) for form in forms for match in form.heading.finditer(text)]
        headings: list[tuple[re.Match[str], Form]] = []
        for match, form in sorted(matches, key=lambda pair: pair[0].start()):
            if not headings or headings[-1][0].end() <= match.start():
                headings.append((match, form))
        return headings

    def _checked(
        self, entry: Entry, before: str, after: str, sent_on: Callable[[], date | None]
    ) -> Entry:
        before, archived = _ARCHIVE.subn("", before)
        if _PRACTICE.search(before):
            raise InputError("It is from a practice game.")
        if not archived and (word := _WORD_BEFORE.search(before)):
            _check_standing_alone(entry, word, sent_on)
        if not entry.squares and _SENTENCE_GOES_ON.match(after):
            raise InputError(_IN_A_SENTENCE)
        check_possible(entry, self._today)
        return replace(entry, archive=True) if archived else entry


def _check_standing_alone(
    entry: Entry, word: re.Match[str], sent_on: Callable[[], date | None]
) -> None:
    """A word runs into the heading: a comment, or the name of another game, as in Star Wordle."""
    if not entry.squares or _OWNER_BEFORE.search(word[0]):
        raise InputError(_IN_A_SENTENCE)
    is_apart = word["gap"] == " "
    if is_apart and word["word"].islower():
        return
    # A clone has numbers of its own, so the puzzle of the message's day is the real game's.
    day = sent_on() if is_apart and not word["name"] else None
    if not (day and entry.day and abs((day - entry.day).days) <= 1):
        raise InputError("The word before its heading may make it another game's.")


class _LineCounter:
    """Line numbers for offsets that only go up."""

    def __init__(self, text: str) -> None:
        self.text, self.offset, self.line = text, 0, 0

    def at(self, offset: int) -> int:
        self.line += self.text.count("\n", self.offset, offset)
        self.offset = offset
        return self.line


def _strays(text: str, start: int, end: int, lines: _LineCounter) -> Iterator[Share]:
    for grid in _STRAY_GRID.finditer(text, start, end):
        yield Share(lines.at(grid.start()), problem=_NO_HEADING)
