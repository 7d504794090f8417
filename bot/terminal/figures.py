"""Figures as text, rounded as the stats page rounds them."""

from decimal import ROUND_HALF_UP, Decimal

from bot.history.stats import Stats
from bot.history.versus import Versus


def two_places(number: float | None, sign: str = "") -> str:
    """A half goes up, as in JavaScript's `toFixed`. Python would make 3.125 into 3.12."""
    if number is None:
        return "-"
    return format(Decimal(number).quantize(Decimal("0.01"), ROUND_HALF_UP), f"{sign}z")


def win_rate(stats: Stats) -> str:
    """Rounded down, so that 100% means no loss."""
    return f"{1000 * stats.won // stats.played / 10:g}%"


def tally(versus: Versus) -> str:
    return f"{versus.better}-{versus.level}-{versus.worse}"
