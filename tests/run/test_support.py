import os
from datetime import date, datetime
from unittest.mock import PropertyMock

import pytest

from bot.support import paths
from bot.support.cache import DiskCache
from bot.support.clock import is_current
from bot.support.files import read_text, write_atomically
from solver.modes import find_mode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_tells_the_encoding(tmp_path, encoding):
    (tmp_path / "file").write_bytes("\ufeffcrane 🟩\r\n".encode(encoding))
    assert read_text(tmp_path / "file") == "crane 🟩\n"


def test_only_private_files_are_hidden_from_others(tmp_path):
    earlier = os.umask(0o022)
    try:
        (tmp_path / "group").touch(0o640)
        write_atomically(tmp_path / "group", "", private=False)
        write_atomically(tmp_path / "private", "")
        write_atomically(tmp_path / "public", "", private=False)
    finally:
        os.umask(earlier)
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    assert modes == {"group": 0o640, "private": 0o600, "public": 0o644}


@pytest.mark.parametrize(
    "damage", [lambda _: "", lambda _: "[" * 100_000, lambda text: text.replace("crane", "crank")]
)
def test_a_damaged_cache_entry_is_a_miss(damage):
    cache = DiskCache("words")
    cache["list"] = {"answers": ("crane",), 1: 0.1}
    assert cache.get("list") == {"answers": ["crane"], "1": 0.1}
    path = cache.folder / "list.json"
    path.write_text(damage(path.read_text()))
    assert cache.get("list") is None


def test_with_no_home_the_cache_only_misses(monkeypatch):
    monkeypatch.delenv("PLAYDLE_HOME")
    no_home = PropertyMock(side_effect=RuntimeError)
    monkeypatch.setattr(type(paths._DIRS), "user_cache_dir", no_home)
    DiskCache("words")["list"] = 1
    assert DiskCache("words").get("list") is None


@pytest.mark.parametrize(
    ("mode", "now", "expected"),
    [
        ("daily", "2026-05-05T09:00+10:00", True),  # Sydney's morning is New York's day before.
        ("daily", "2026-05-05T11:59+00:00", True),
        ("daily", "2026-05-05T12:00+00:00", False),
        ("weekly", "2026-05-11T11:59+00:00", True),
        ("weekly", "2026-05-11T12:00+00:00", False),
    ],
)
def test_a_puzzle_is_current_until_its_last_midnight(mode, now, expected):
    began = date(2026, 5, 4)
    assert is_current(find_mode("quordle", mode), began, datetime.fromisoformat(now)) is expected
