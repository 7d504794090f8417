"""Local stand-ins for the three sites, with their markup, timing and traps."""

from bot.practice.server import PracticeServer, practice_server

__all__ = ["PracticeServer", "practice_server"]
