"""Boards found by layout and paint, with no site selector, and written as plain HTML."""

from bot.browser.probes import script_of
from bot.sight.base import NoBoardError, Sight, Sighting
from bot.sight.boards import BoardSight
from bot.sight.grid import GridSight

__all__ = ["SCRIPT", "BoardSight", "GridSight", "NoBoardError", "Sight", "Sighting"]

SCRIPT = script_of("bot.sight", "paint.js", "scene.js")
