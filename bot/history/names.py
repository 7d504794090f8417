"""What players are called."""

import re
import unicodedata

from bot.records import AS_ME, BOT, ME, REPLAY, Player
from solver.errors import InputError

LONGEST_NAME = 100
_SHOWN = {ME: "you", BOT: "the bot", AS_ME: "the bot, as you", REPLAY: "the bot, replayed"}
# Control codes could steer a terminal, and direction marks could reorder a table's row.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def sender_player(name: str) -> Player:
    """The player for a chat's sender. One who is called "bot" or "me" is still someone else."""
    name = _cleaned(name)
    is_taken = name.lower() in _SHOWN or name.lower() in _SHOWN.values()
    return f"{name} (chat)" if is_taken else name


def parse_player(text: str) -> Player:
    """A player as an option or an export names it, where "bot" and "me" mean those two."""
    name = _cleaned(text)
    return name.lower() if name.lower() in _SHOWN else sender_player(name)


def shown_name(player: Player) -> str:
    return _SHOWN.get(player, player)


def _cleaned(text: str) -> str:
    visible = _UNSEEN.sub("", " ".join(text.split()))
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(
            f"A player's name takes 1 to {LONGEST_NAME} characters, not {len(name):,}."
        )
    return name
