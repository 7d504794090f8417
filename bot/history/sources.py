"""Read what `import` is given, whichever kind it is, as games and reasons to skip."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path

from bot.history.chats import pasted, slack
from bot.history.chats.formats import expected_form, is_json, read_chat
from bot.history.chats.message import Chat
from bot.history.chats.names import Senders
from bot.history.chats.recap import is_recap
from bot.history.chats.results import ChatResults
from bot.history.documents import PASTED, Document, file_document, opened
from bot.history.export_reader import read_export
from bot.history.export_rows import export_rows, is_json_lines
from bot.history.found import Found
from bot.history.saved_games import read_saved_games
from bot.history.shares import ShareFinder
from bot.history.tables import Numbered
from bot.records import Player
from bot.support.progress import progress
from solver.errors import InputError

_ROWS_WORTH_A_BAR = 5_000
_ROWS_A_STEP = 500
_HTML = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)
_START = 5_000  # characters that tell a file's kind


@dataclass(frozen=True)
class Source:
    name: str
    finds: list[Found]
    unit: str = "line"  # what `Found.line` counts
    senders: frozenset[str] = frozenset()  # of the whole file, folder or archive


@dataclass(frozen=True)
class SourceReader:
    player: Player  # whose the results are that show no sender and no player
    by_name: bool  # whether any text is taken for a chat, as the user has named a sender
    finder: ShareFinder = field(default_factory=ShareFinder)

    def read(self, path: Path) -> list[Source]:
        with _naming(PASTED if str(path) == "-" else str(path)), opened(path) as content:
            if isinstance(content, Document):
                sources = self._document(content, path)
            else:
                sources = self._bundle(content, path)
            if not any(source.finds for source in sources):
                raise InputError("Found no share text of a game that playdle knows, and no export.")
            return sources

    def _document(self, document: Document, path: Path) -> list[Source]:
        start = document.text(_START)
        if _HTML.match(start):
            raise InputError("It is a web page. Export a chat as JSON, or see `playdle scrape -h`.")
        if not is_json_lines(start):
            if is_json(start) and '"game_data"' in start:
                return [self._saved_games(document, start)]
            if chat := read_chat(document):
                return self._chats([chat], _users_above(path.resolve().parent))
            if is_json(start):
                raise InputError(
                    "It is JSON, but no chat, saved games or export that playdle knows."
                )
        text = document.text()
        if (rows := export_rows(text)) is not None:
            return [Source(document.name, _checked(rows))]
        if is_recap(text):
            raise InputError("A recap's day is in doubt without the date above it. Copy that too.")
        shares = list(self.finder.find(text))
        if not self.by_name:
            return [Source(document.name, self._own(pasted.own_results(shares)))]
        finds = list(pasted.named_results(shares))
        return [Source(document.name, finds, senders=_senders_of(finds))]

    def _bundle(self, documents: list[Document], path: Path) -> list[Source]:
        """Only its chats count: any other file may be something that a member sent."""
        users = [each for each in documents if Path(each.name).name in slack.USER_FILES]
        chats = []
        for document in documents:
            try:
                chats.append(read_chat(document))
            except InputError as error:
                if _is_named_like_a_chat(document):
                    raise InputError(f"{Path(document.name).name}: {error}") from None
        if not any(chats):
            raise InputError("It holds no chat of WhatsApp, Telegram (as JSON), Discord or Slack.")
        return self._chats(list(filter(None, chats)), users or _users_above(path.resolve()))

    def _chats(self, chats: list[Chat], users: list[Document]) -> list[Source]:
        listed: dict[str, str] = {}
        for document in users if any(not chat.has_lines for chat in chats) else ():
            with expected_form(document.name):
                listed |= slack.user_names(document.json_items("item"))
        senders = Senders((message for chat in chats for message in chat.messages), listed)
        finds = [list(ChatResults(chat, senders, self.finder)) for chat in chats]
        names = _senders_of(chain(*finds)) | senders.names  # A recap names players too.
        return [
            Source(chat.source, its_finds, "line" if chat.has_lines else "message", names)
            for chat, its_finds in zip(chats, finds, strict=True)
        ]

    def _saved_games(self, document: Document, start: str) -> Source:
        from bot.words.past_answers import load_answers

        states = document.json_items("item" if start.lstrip()[0] == "[" else "states.item")
        finds = list(read_saved_games(states, load_answers()))
        return Source(document.name, self._own(finds), "game")

    def _own(self, finds: list[Found]) -> list[Found]:
        return [replace(f, entry=f.entry and replace(f.entry, player=self.player)) for f in finds]


def _senders_of(finds: Iterable[Found]) -> frozenset[str]:
    return frozenset(found.sender for found in finds if found.sender)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error} Nothing was imported.") from None
    except OSError as error:
        raise InputError(f"Cannot read {source}: {error.strerror}.") from None


def _is_named_like_a_chat(document: Document) -> bool:
    name = Path(document.name).name.lower()
    return name.endswith(".json") or "chat" in name or "whatsapp" in name


def _users_above(channel: Path) -> list[Document]:
    """Slack's list of members, for a channel's folder in an unpacked export."""
    paths = (channel.parent / name for name in slack.USER_FILES)
    is_export = (channel.parent / "channels.json").is_file()
    return [file_document(path) for path in paths if is_export and path.is_file()]


def _checked(rows: list[Numbered]) -> list[Found]:
    if len(rows) < _ROWS_WORTH_A_BAR:
        return list(read_export(rows))
    finds = []
    with progress("Checking games", len(rows)) as advance:
        unchecked = read_export(rows)
        while batch := list(islice(unchecked, _ROWS_A_STEP)):
            finds += batch
            advance(len(batch))
    return finds
