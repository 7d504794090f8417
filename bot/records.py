"""A finished game, as the play loop and `scrape` hand it to the history."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from solver.position import Position

Player = Literal["bot", "me"]
PLAYER_NAMES: dict[Player, str] = {"me": "you", "bot": "the bot"}


@dataclass(frozen=True)
class GameRecord:
    position: Position
    puzzle: int | None = None  # None in modes without a calendar
    day: date | None = None
    answers: tuple[str, ...] = ()  # every answer, where the board or the page showed them all
    player: Player = "bot"
    strategy: str | None = None
    seconds: float | None = None
    thinking_seconds: float | None = None
    entered: int = 0  # guesses entered in this run; 0 for a board that was found finished
    read_by: Literal["selectors", "sight"] = "selectors"
    stale_keys: tuple[str, ...] = ()  # the selector keys that missed, if sight had to take over
