"""Share texts: the spoiler-free results that the sites put on the clipboard."""

from bot.history.shares.finder import Share, ShareFinder
from bot.history.shares.games import share_text

__all__ = ["Share", "ShareFinder", "share_text"]
