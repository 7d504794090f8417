"""Write a made-up chat as each program exports it."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import ZIP_DEFLATED, ZipFile

if TYPE_CHECKING:
    from sample_chats import Post


def _android(posts: list[Post]) -> str:
    notice = "01/01/2023, 05:00 - Messages and calls are end-to-end encrypted.\n"
    return notice + "".join(f"{p.time:%d/%m/%Y, %H:%M} - {p.sender}: {p.text}\n" for p in posts)


def _ios(posts: list[Post]) -> str:
    stamp = "[%m/%d/%y, %I:%M:%S\u202f%p]"
    return "".join(f"{p.time:{stamp}} \u202a{p.sender}\u202c: {p.text}\r\n" for p in posts)


def _telegram(posts: list[Post]) -> str:
    messages = [
        {
            "id": number,
            "type": "message",
            "date": post.time.isoformat(),
            "date_unixtime": str(int(post.time.timestamp())),
            "from": post.sender,
            "from_id": f"user{post.account}",
            "text": post.text,
            "text_entities": [{"type": "plain", "text": post.text}],
        }
        for number, post in enumerate(posts)
    ]
    return _json({"name": "Group", "type": "private_group", "id": 1, "messages": messages})


def _discord_json(posts: list[Post]) -> str:
    messages: list[dict[str, Any]] = [
        {
            "id": str(1_100_000_000_000_000_000 + number),
            "type": "Default",
            "timestamp": f"{post.time.isoformat()}.000+00:00",
            **dict.fromkeys(("timestampEdited", "callEndedTimestamp")),
            "isPinned": False,
            "content": post.text,
            "author": {
                "id": post.account,
                "name": f"user{post.account[-1]}",
                "discriminator": "0000",
                "nickname": post.sender,
                "color": None,
                "isBot": False,
                "roles": [],
                "avatarUrl": f"https://cdn.example/avatars/{post.account}/{'0' * 32}.png?size=512",
            },
            **{key: [] for key in ("attachments", "embeds", "stickers", "reactions", "mentions")},
            "inlineEmojis": [_discord_emoji(each) for each in set(post.text) & set(_SLACK_NAMES)],
        }
        for number, post in enumerate(posts)
    ]
    return _json({"guild": {"id": "1"}, "channel": {"id": "2"}, "messages": messages})


def _discord_emoji(emoji: str) -> dict[str, Any]:
    address = f"https://cdn.example/twemoji/assets/svg/{ord(emoji):x}.svg"
    code = _SLACK_NAMES[emoji]
    return {"id": "", "name": emoji, "code": code, "isAnimated": False, "imageUrl": address}


def _discord_csv(posts: list[Post]) -> str:
    text = io.StringIO()
    text.write("AuthorID,Author,Date,Content,Attachments,Reactions\r\n")
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        (p.account, p.sender, f"{p.time.isoformat()}.0000000+00:00", p.text, "", "") for p in posts
    )
    return text.getvalue()


def _discord_pasted(posts: list[Post]) -> str:
    """A run of messages from one sender has one header."""
    lines = []
    for post, previous in zip(posts, [None, *posts], strict=False):
        if not previous or (previous.sender, previous.time.day) != (post.sender, post.time.day):
            lines.append(f"{post.sender} — {post.time:%m/%d/%Y %I:%M %p}")
        lines.append(post.text)
    return "\n".join(lines)


def _discord_recaps(posts: list[Post]) -> str:
    days: dict[date, dict[str, str]] = {}
    for post in posts:
        if post.result and (score := re.search(r"Wordle [\d,]+ (./6)", post.text)):
            names = days.setdefault(post.time.date() + timedelta(1), {})
            names[score[1]] = f"{names.get(score[1], '')} @{post.sender}"
    return "".join(
        f"Wordle\nAPP\n — {day:%m/%d/%Y} 8:00 AM\n"
        "Your group is on a 9 day streak! 🔥 Here are yesterday's results:\n👑 "
        + "".join(f"{score}:{names[score]}\n" for score in sorted(names))
        for day, names in days.items()
    )


_SLACK_NAMES = {
    "⬛": "black_large_square",
    "🟨": "large_yellow_square",
    "🟩": "large_green_square",
    "🟥": "large_red_square",
    "🙂": "slightly_smiling_face",
}
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _slack_message(post: Post) -> dict[str, Any]:
    text = re.sub("(\\d)\ufe0f\u20e3", lambda key: f":{_DIGITS[int(key[1])]}:", post.text)
    names = {emoji: f":{name}:" for emoji, name in _SLACK_NAMES.items()}
    return {
        "type": "message",
        "user": f"U{post.account}",
        "ts": f"{post.time.timestamp():.6f}",
        "text": text.translate(str.maketrans({**names, ">": "&gt;"})),
    }


def _slack_file(posts: list[Post]) -> str:
    return _json([_slack_message(p) | {"user_profile": {"real_name": p.sender}} for p in posts])


def _slack_files(posts: list[Post]) -> Iterator[tuple[str, str]]:
    people = {post.account: post.sender for post in posts}
    users = [{"id": f"U{key}", "profile": {"real_name": name}} for key, name in people.items()]
    yield "users.json", _json(users)
    yield "channels.json", _json([{"id": "C1", "name": "games"}])
    days: dict[date, list[dict[str, Any]]] = {}
    for post in posts:
        days.setdefault(post.time.date(), []).append(_slack_message(post))
    for day, messages in days.items():
        yield f"games/{day}.json", _json(messages)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


# By the name of the file, zip archive or folder: its text, or its files.
FORMATS: dict[str, Callable[[list[Post]], str | Iterable[tuple[str, str]]]] = {
    "whatsapp-android.txt": _android,
    "whatsapp-ios.zip": lambda posts: [("_chat.txt", _ios(posts))],
    "telegram.json": _telegram,
    "discord.json": _discord_json,
    "discord.csv": _discord_csv,
    "discord-pasted.txt": _discord_pasted,
    "discord-recaps.txt": _discord_recaps,
    "slack.json": _slack_file,
    "slack.zip": _slack_files,
    "slack-folder": _slack_files,
}


def write_chat(name: str, posts: list[Post], folder: Path) -> Path:
    content, path = FORMATS[name](posts), folder / name
    if isinstance(content, str):
        path.write_bytes(content.encode())
    elif path.suffix == ".zip":
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for member, text in content:
                archive.writestr(member, text)
    else:
        for member, text in content:
            (path / member).parent.mkdir(parents=True, exist_ok=True)
            (path / member).write_bytes(text.encode())
    return path
