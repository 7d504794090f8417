"""Each practice site, described once in a module of its own."""

from bot.practice.sites.base import PracticeSite
from bot.practice.sites.boards import Boards
from bot.practice.sites.quordle import Quordle
from bot.practice.sites.squardle import Squardle
from bot.practice.sites.wordle import Wordle
from solver.modes import Mode

_OWN_SITES = {site.name: site for site in (Wordle(), Quordle(), Squardle())}
_ANY_BOARDS = Boards()


def site_of(mode: Mode) -> PracticeSite:
    """The game's own site, or else the one that serves any number of boards."""
    return _OWN_SITES.get(mode.game, _ANY_BOARDS)
