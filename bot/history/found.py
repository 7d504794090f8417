"""What an import made of one share text, row or saved game."""

from dataclasses import dataclass

from bot.history.entry import Entry


@dataclass(frozen=True, slots=True)
class Found:
    """A game, or the reason to skip it."""

    line: int  # in a JSON chat, the number of the message
    entry: Entry | None = None
    problem: str | None = None
    title: str = ""  # a share text's heading
    sender: str | None = None  # as a chat names them; it takes the place of the entry's player
    is_labelled: bool = False  # by words such as "From Gran:", so it may be someone else's
