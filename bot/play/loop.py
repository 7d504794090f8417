"""The one loop: read the board, ask the strategy, type, and read again."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from playwright.sync_api import Error

from bot.errors import SiteError
from bot.play.board import LiveBoard
from bot.play.chooser import Chooser
from bot.play.typist import Typist, Verdict
from bot.sites.base import Reading
from solver.modes import find_mode
from solver.position import Position

_REVEAL_PATIENCE = 3.0


def play_out(
    board: LiveBoard, chooser: Chooser, on_turn: Callable[[Position], None]
) -> tuple[Reading, int]:
    """The finished board, and how many of its guesses were typed now."""
    site, typist, typed = board.site, Typist(board), 0
    site.before_game(board.tab, board.read().position)
    position = board.read().position
    on_turn(position)
    while not position.outcome:
        word = chooser.choose(position)
        verdict = typist.enter(word, position.guesses)
        if verdict is Verdict.MOVED:
            _check_same_puzzle(position, board.read().position)
            typed += word in board.read().position.guesses[len(position.guesses) :]
            on_turn(board.read().position)
        elif verdict is Verdict.TOO_EASY and not site.mode.hard:
            site.mode = find_mode(site.mode.game, "hard")
        else:
            chooser.rule_out(word, certain=verdict is Verdict.REFUSED)
        position = board.read().position
    reading = with_answers(board)
    with suppress(Error, SiteError):  # Tidying up must not cost the result.
        board.tab.ask("releaseFocus")
        site.after_game(board.tab)
    return reading, typed


def puzzle_of(board: LiveBoard, day: date | None, *, live: bool) -> int | None:
    """The number that the page shows, or else that of `day` or of the browser's today."""
    calendar = board.site.mode.calendar
    if calendar is None:
        return None
    is_archive = day is not None and day != date.today()
    expected = calendar.number_on(day if day and is_archive else board.tab.view.today)
    shown = board.puzzle
    if is_archive and shown not in (None, expected):
        raise SiteError(
            f"The page shows puzzle {shown}, not {expected} of {day}. "
            "The archive may need a subscriber's sign-in: see `playdle login`."
        )
    # Around midnight the page knows best. Further off, the number is something else.
    return expected if shown is None or (live and abs(shown - expected) > 1) else shown


def _check_same_puzzle(before: Position, after: Position) -> None:
    turns = len(before.guesses)
    if after.after(turns).boards_as_turns() != before.boards_as_turns():
        raise SiteError("The board was wiped or changed in mid-game, as happens at midnight.")


def with_answers(board: LiveBoard) -> Reading:
    """After a loss, a site shows the words once the tiles are at rest."""
    reading = board.read()
    if reading.answers or not board.site.reveals_answers:
        return reading
    board.tab.until(lambda view: (now := board.reading_of(view)) and now.answers, _REVEAL_PATIENCE)
    later = board.reading_of(board.tab.view)
    return later if later and later.position == reading.position else reading
