"""Turn the options of `play` into the games to play, refusing any mix that makes no sense."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.catalog import site_entry
from bot.settings import load_settings
from bot.support.offline import is_web_address
from solver.errors import InputError
from solver.modes import Mode, all_modes, find_mode, unnamed_mode
from solver.squardle.rules import grid_of
from solver.words import parse_word


@dataclass(frozen=True)
class Request:
    games: Sequence[str] = ()
    mode_name: str = "daily"
    every_mode: bool = False
    day: date | None = None
    board: str | None = None
    url: str | None = None
    practice: bool = False
    secret: str | None = None
    seed: int | None = None
    pace: float | None = None
    as_me: bool = False

    @property
    def live(self) -> bool:
        """Only live games touch the history, the cached lists and the stored browser state."""
        return not self.practice and self.url is None

    @property
    def answers(self) -> tuple[str, ...] | None:
        if self.secret is None:
            return None
        return tuple(map(parse_word, re.findall(r"[^\s,;]+", self.secret)))


def modes_for(request: Request) -> list[Mode]:
    _check_options(request)
    modes = _named_modes(request)
    if request.day and not all(mode.dated_answers for mode in modes):
        raise InputError("Only Wordle has an archive for --date.")
    if request.board and not all(mode.numbered_boards for mode in modes):
        raise InputError("--board names a board of Squardle's freeplay mode.")
    if request.url and len(modes) > 1:
        raise InputError(
            "--url is the address of one game: name it, as in `play wordle --url ...`."
        )
    if request.day:
        _check_archive_day(request.day, modes[0])
    return modes if request.answers is None else [_mode_hiding(request.answers, modes, request)]


def _check_options(request: Request) -> None:
    practice_options = {"--secret": request.secret, "--seed": request.seed, "--pace": request.pace}
    for option, value in practice_options.items():
        if value is not None and not request.practice:
            raise InputError(f"{option} goes with --practice.")
    given = {
        "--all": request.every_mode,
        "--mode": request.mode_name != "daily",
        "--date": request.day,
        "--board": request.board,
        "--url": request.url,
        "--practice": request.practice,
        "--as-me": request.as_me,
    }
    clashes = {
        "--all": ("--mode", "--date", "--board", "--url"),
        "--url": ("--practice", "--as-me", "--board"),
        "--practice": ("--as-me", "--board"),
    }
    for option, others in clashes.items():
        for other in others:
            if given[option] and given[other]:
                raise InputError(f"{option} and {other} cannot go together.")
    if request.url is not None:
        check_web_address(request.url)
    if request.board is not None and not re.fullmatch(r"[A-Za-z0-9]{1,16}", request.board):
        raise InputError("--board takes the letters and digits after `?s=` in a board's address.")


def check_web_address(url: str) -> None:
    if not is_web_address(url):
        raise InputError("--url takes a whole address, starting with http:// or https://.")


def _named_modes(request: Request) -> list[Mode]:
    games, name = list(dict.fromkeys(request.games)), request.mode_name.lower()
    if request.every_mode:
        games = games or list(load_settings().games)
        modes = [mode for mode in all_modes() if _is_part_of_all(mode, request)]
        return [mode for game in games for mode in modes if mode.game == game]
    if request.board and name == "daily":
        name = "freeplay"
    if not games and request.url and name == "daily" and not request.day:
        return [unnamed_mode()]
    return [find_mode(game, name) for game in games or _games_meant(request, name)]


def _is_part_of_all(mode: Mode, request: Request) -> bool:
    if mode.hard and request.as_me and mode.name != "daily":
        return False  # A person has one game a day, so there is no second one in hard mode.
    entry = site_entry(mode)
    return bool(mode.calendar and (request.practice or not entry or entry.url))


def _games_meant(request: Request, name: str) -> list[str]:
    """With no game named: those of the `games` setting that fit the options, or else any."""
    if request.board:
        return [mode.game for mode in all_modes() if mode.numbered_boards][:1]
    if request.day:
        return [mode.game for mode in all_modes() if mode.dated_answers][:1]
    having = [mode.game for mode in all_modes() if mode.name == name]
    if not having:
        names = ", ".join(dict.fromkeys(mode.name for mode in all_modes()))
        raise InputError(f"No game has a mode {request.mode_name!r}. The modes are {names}.")
    usual = [game for game in load_settings().games if game in having]
    return list(dict.fromkeys(usual + having)) if request.secret else usual or having


def _check_archive_day(day: date, mode: Mode) -> None:
    calendar = mode.calendar
    if calendar and not calendar.day_zero <= day <= date.today():
        raise InputError(f"--date takes a day from {calendar.day_zero} to today.")


def _mode_hiding(answers: Sequence[str], modes: Sequence[Mode], request: Request) -> Mode:
    """With no game named, the number of words tells which is meant."""
    if len(modes) > 1 and (request.games or request.every_mode):
        raise InputError("--secret goes with one game.")
    mode = next((mode for mode in modes if mode.words == len(answers)), None)
    if not mode:
        counts = ", ".join(f"{mode.words} for {mode}" for mode in modes)
        raise InputError(f"--secret takes a word count of {counts}; it got {len(answers)}.")
    if mode.kind == "grid":
        grid_of(mode, answers)
    return mode
