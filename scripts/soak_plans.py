"""The soak's rounds, drawn from a seed. Every kind of fault comes up in turn."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import TypeVar

from soak_runs import MISHAPS

from bot.practice.faults import FAULTS
from bot.practice.sites import site_of
from solver.modes import Mode

T = TypeVar("T")

REDESIGN = "redesign"
CASES = (*FAULTS, REDESIGN)
_WON = ("won",)
_MODE_OF_FAULT = {"weekly_locked": "weekly"}  # any other strikes the daily too
_SHARE_REDESIGNED = 1 / 3


@dataclass(frozen=True)
class Round:
    cases: dict[Mode, list[str]]  # each game's faults, and perhaps a redesign
    mishap: str | None  # what befalls the bot itself
    seed: int

    def outcomes(self, mode: Mode) -> tuple[str, ...]:
        """The ways in which the game may end. A case that may not be won comes alone."""
        ends = (outcomes_of(case, mode) for case in self.cases[mode])
        return next((each for each in ends if each != _WON), _WON)

    @property
    def is_recoverable(self) -> bool:
        return all(self.outcomes(mode) == _WON for mode in self.cases)


def outcomes_of(case: str, mode: Mode) -> tuple[str, ...]:
    """A redesign may end as drift does."""
    return site_of(mode).outcomes("drift" if case == REDESIGN else case)


def rounds(random: Random, modes: Sequence[Mode], cases: Collection[str]) -> Iterator[Round]:
    def in_turn(choices: Sequence[T]) -> Iterator[T]:
        return cycle(random.sample(choices, len(choices)))

    def fitting(mode: Mode) -> list[str]:
        return [case for case in (*site_of(mode).faults, REDESIGN) if case in cases]

    def recoverable(mode: Mode) -> list[str]:
        return [case for case in fitting(mode) if outcomes_of(case, mode) == _WON]

    def drawn(mode: Mode) -> list[str]:
        if not recoverable(mode):
            return []
        chosen = {next(next_cases[mode.game]), random.choice(recoverable(mode))}
        if REDESIGN in recoverable(mode) and random.random() < _SHARE_REDESIGNED:
            chosen.add(REDESIGN)
        if REDESIGN in chosen:  # It has none of the site's own screens or markup.
            chosen -= {"drift", *site_of(mode).own_faults}
        return sorted(chosen)

    def together(name: str, mishap: str | None) -> Round:
        games = {mode: drawn(mode) for mode in modes if mode.name == name}
        return Round(games, mishap, random.getrandbits(32))

    next_cases = {mode.game: in_turn(recoverable(mode)) for mode in modes if mode.name == "daily"}
    hopeless = [
        {mode: [case]}
        for mode in modes
        for case in fitting(mode)
        if case not in recoverable(mode) and mode.name == _MODE_OF_FAULT.get(case, "daily")
    ]
    next_hopeless, next_mishap = in_turn(hopeless), in_turn(list(MISHAPS))
    next_name = in_turn(sorted({mode.name for mode in modes} - {"daily"}) or ["daily"])
    while True:
        yield together("daily", next(next_mishap))
        if hopeless:
            yield Round(next(next_hopeless), None, random.getrandbits(32))
        yield together("daily", next(next_mishap))
        yield together(next(next_name), random.choice([None, *MISHAPS]))
