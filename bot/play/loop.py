"""The one loop: read the board, ask the strategy, type, and read again."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from playwright.sync_api import Error

from bot.errors import SiteError, UnplayableError
from bot.play.board import LiveBoard
from bot.play.chooser import Chooser
from bot.play.readers import colours_in
from bot.play.silence import UnreadGuessError
from bot.play.typist import Typist, Verdict
from bot.play.unread import UnreadNote
from bot.sites.base import Reading
from solver.modes import find_mode
from solver.position import Position

_REVEAL_PATIENCE = 3.0


def play_out(
    board: LiveBoard, chooser: Chooser, unread: UnreadNote, on_turn: Callable[[Position], None]
) -> tuple[Reading, int]:
    """The finished board, and how many of its guesses were entered now."""
    site, typist = board.site, Typist(board)
    site.before_game(board.tab, board.read().position)
    position = board.read().position
    found, compared = len(position.guesses), position.after(0)
    on_turn(position)
    while not position.outcome:
        unread.check(position)
        word = chooser.choose(position)
        before = position
        try:
            position = _turn(board, typist, chooser, word, position)
            if not board.readers.is_sighted and colours_in(position) > colours_in(compared):
                board.readers.compare()  # Each colour's selector is checked when it is first used.
                compared = position = board.read().position
        except UnreadGuessError:
            unread.write(before)
            raise
        if position.guesses != before.guesses:
            on_turn(position)
    reading = with_answers(board)
    with suppress(Error, SiteError):  # Tidying up must not cost the result.
        board.tab.ask("releaseFocus")
        site.after_game(board.tab)
    return reading, len(position.guesses) - found


def _turn(
    board: LiveBoard, typist: Typist, chooser: Chooser, word: str, before: Position
) -> Position:
    site, verdict = board.site, typist.enter(word, before)
    if verdict is Verdict.TOO_EASY and not site.mode.hard:
        site.mode = find_mode(site.mode.game, "hard")
    elif verdict is not Verdict.MOVED:
        chooser.rule_out(word, verdict, before)
    after = board.read().position
    # Colours may differ: sight may have taken over, or a slow tile turned late.
    if after.guesses[: len(before.guesses)] != before.guesses:
        # A known site has moved on to its next puzzle. Another may have done anything.
        kind = SiteError if site.is_known else UnplayableError
        raise kind("The board was wiped or changed in mid-game, as happens at midnight.")
    return after


def puzzle_of(board: LiveBoard, day: date | None) -> int | None:
    """The number that the page shows, or else that of `day` or of the browser's today."""
    mode, today, shown = board.site.mode, board.tab.view.today, board.puzzle
    is_archive = day is not None and day != date.today()
    expected = mode.puzzle_on(day if day and is_archive else today)
    if shown is None or expected is None:
        return expected
    if is_archive and shown != expected:
        raise SiteError(
            f"The page shows puzzle {shown}, not {expected} of {day}. "
            "The archive may need a subscriber's sign-in: see `playdle login`."
        )
    if (mode.day_of(shown) or today) > today + timedelta(days=1):
        raise SiteError(
            f"The page shows puzzle {shown}, which is not out yet: today's is {expected}."
        )
    return shown


def with_answers(board: LiveBoard) -> Reading:
    """After a loss, a site shows the words once the tiles are at rest."""
    reading = board.read()
    if reading.position.outcome != "lost" or reading.answers or not board.site.reveals_answers:
        return reading
    board.until(lambda now: now and now.answers, _REVEAL_PATIENCE)
    later = board.now()
    return later if later and later.position == reading.position else reading
