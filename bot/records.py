"""A finished game, as the play loop and `scrape` hand it to the history."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from solver.position import Position

Player = str  # a person's name, or one of the four below
ME: Player = "me"
BOT: Player = "bot"
AS_ME: Player = "as-me"  # the bot, playing in the user's own browser state
REPLAY: Player = "replay"  # the bot, playing a past puzzle with no browser
BOTS = (BOT, AS_ME, REPLAY)


@dataclass(frozen=True)
class GameRecord:
    position: Position
    puzzle: int | None = None  # None in modes without a calendar
    day: date | None = None
    answers: tuple[str, ...] = ()  # every answer, where the board or the page showed them all
    player: Player = BOT
    strategy: str | None = None
    seconds: float | None = None
    thinking_seconds: float | None = None
    entered: int = 0  # guesses entered in this run; 0 for a board that was found finished
    read_by: Literal["selectors", "sight"] = "selectors"
    stale_keys: tuple[str, ...] = ()  # the selector keys that missed, if sight had to take over
    archive: bool = False  # played after its day, from the site's archive
