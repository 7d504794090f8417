"""Tell the user once which selector keys are stale, though sight plays on without them."""

import logging
from collections.abc import Sequence
from datetime import date

from bot.records import GameRecord
from bot.run.notify import Message
from bot.support.cache import DiskCache

log = logging.getLogger(__name__)

_MENDED_AFTER_DAYS = 30  # A key that goes stale again after this long is news again.


def drift_messages(record: GameRecord, *, live: bool) -> list[Message]:
    """One message for each day on which keys went stale. Its subject stays, so it is sent once."""
    game, today = record.position.mode.game, date.today().toordinal()
    memory = DiskCache("stale-keys")
    # For each key, the first and the last day on which it was stale.
    spans: dict[str, list[int]] = (memory.get(game) if live else None) or {}
    spans = {key: span for key, span in spans.items() if today - span[1] <= _MENDED_AFTER_DAYS}
    if new := [key for key in record.stale_keys if key not in spans]:
        log.warning("%s", _notice(game, new))
    keys_by_first_day: dict[int, list[str]] = {}
    for key in record.stale_keys:
        first_day = spans.get(key, [today])[0]
        spans[key] = [first_day, today]
        keys_by_first_day.setdefault(first_day, []).append(key)
    if live and record.stale_keys:
        memory[game] = spans
    return [
        Message(f"{game} stale since {first_day}", _notice(game, keys), is_failure=True)
        for first_day, keys in keys_by_first_day.items()
    ]


def _notice(game: str, keys: Sequence[str]) -> str:
    return (
        f"{game.title()} was read by sight, as these selector keys are stale: {', '.join(keys)}. "
        f"`playdle doctor {game}` shows what they match."
    )
