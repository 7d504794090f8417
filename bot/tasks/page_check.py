"""What `doctor` says of a page. It is ok only if both readers read the same scored guesses."""

from bot.errors import SiteError
from bot.play import Comparison
from bot.play.readers import colours_in, read_alike
from bot.selectors import Selectors
from bot.sites import KeyMatch, read_page, selector_report
from bot.tasks.checks import Finding
from solver.modes import Mode


def finding_for(readers: Comparison, keys: list[KeyMatch]) -> Finding:
    selected, seen = readers.by_selectors, readers.by_sight
    if isinstance(seen, SiteError):
        if isinstance(selected, SiteError):
            return Finding.of(selected, keys)
        detail = f"The selectors read the board, but sight cannot check them. {seen}"
        return Finding("unchecked", detail.strip(), keys=keys)
    position = seen.position
    count = len(position.guesses)
    shape = f"Boards: {len(position.boards_as_turns())}. Guesses on them: {count}."
    if readers.stale_keys:
        stale = ", ".join(readers.stale_keys)
        return Finding("warning", f"Stale: {stale}. The bot plays by sight. {shape}", keys=keys)
    if isinstance(selected, SiteError):
        if count:
            return Finding(
                "ok", f"Sight reads the game, which has no selectors. {shape}", keys=keys
            )
        detail = "Sight finds the game. Its colours cannot be checked before a guess."
        return Finding("unchecked", f"{detail} {shape}", keys=keys)
    if not read_alike(selected.position, position):
        return Finding("warning", "The selectors and sight read the board differently.", keys=keys)
    if colours_in(position) < colours_in(position, possible=True):
        detail = "Both readers find the board. Colours that it does not show yet are not checked."
        return Finding("unchecked", f"{detail} {shape}", keys=keys)
    return Finding("ok", f"The selectors and sight read the same. {shape}", keys=keys)


def saved_page_finding(mode: Mode, html: str, selectors: Selectors) -> Finding:
    keys = selector_report(mode, html, selectors)
    try:
        reading = read_page(mode, html, selectors)
    except SiteError as error:
        return Finding.of(error, keys)
    count = f"Guesses on it: {len(reading.position.guesses)}."
    if reading.read_by == "sight":
        detail = f"The selectors miss the board that sight wrote into this page. {count}"
        return Finding("warning", detail, keys=keys)
    detail = f"The selectors read a board of {mode}. {count} Sight cannot check a saved page."
    return Finding("unchecked", detail, keys=keys)
