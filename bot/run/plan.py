"""Turn the options of `play` into the games to play, refusing any mix that makes no sense."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.support.offline import is_web_address
from solver.errors import InputError
from solver.modes import DEFAULT_GAMES, MODES, Mode, find_mode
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
    if request.board and modes != [find_mode("squardle", "freeplay")]:
        raise InputError("--board names a board of Squardle's freeplay mode.")
    if request.url and len(modes) > 1:
        raise InputError(
            "--url is the address of one game: name it, as in `play wordle --url ...`."
        )
    if request.day:
        _check_archive_day(request.day)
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
    games = list(dict.fromkeys(request.games))
    if request.every_mode:
        # A person has one Wordle a day, so there is no second one to play in hard mode.
        modes = [mode for mode in MODES if mode.calendar and not (mode.hard and request.as_me)]
        return [mode for game in games or DEFAULT_GAMES for mode in modes if mode.game == game]
    name = request.mode_name.lower()
    if request.board:
        games, name = games or ["squardle"], "freeplay" if name == "daily" else name
    if request.day:
        games = games or ["wordle"]
    games = games or [mode.game for mode in MODES if mode.name == name]
    if not games:
        names = ", ".join(dict.fromkeys(mode.name for mode in MODES))
        raise InputError(f"No game has a mode {request.mode_name!r}. The modes are {names}.")
    return [find_mode(game, name) for game in games]


def _check_archive_day(day: date) -> None:
    calendar = find_mode("wordle").calendar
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
