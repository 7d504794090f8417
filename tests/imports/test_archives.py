from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from bot.history import documents
from tests.imports.texts import ANA_AND_BEN, BOTH, share


@pytest.fixture
def zipped(tmp_path):
    def write(members, method=ZIP_DEFLATED):
        with ZipFile(tmp_path / "chat.zip", "w", method) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return (tmp_path / "chat.zip").read_bytes()

    return write


def test_only_the_chat_in_an_archive_counts(zipped, imported):
    others = {"notes.txt": share(5), "old.txt": b"\xe9t\xe9", "__MACOSX/._chat.txt": b"\xff\0"}
    assert imported(zipped({"_chat.txt": ANA_AND_BEN, "IMG-1.jpg": b"\xff", **others})) == BOTH


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_FILES"])
def test_an_archive_may_unpack_to_only_so_much(limit, zipped, imported, monkeypatch):
    monkeypatch.setattr(documents, limit, {"MOST_BYTES": 5_000, "MOST_FILES": 1}[limit])
    assert not imported(zipped({"_chat.txt": ANA_AND_BEN, "a.txt": "a" * 9_000}), status=2)
    assert "over the limit" in imported.output


def test_a_damaged_unusual_or_chatless_archive_says_so(zipped, imported):
    whole = zipped({"_chat.txt": ANA_AND_BEN})
    for archive, cause in [
        (whole[:-30], "damaged"),
        (whole[:50] + bytes(10) + whole[60:], "damaged"),
        (zipped({"_chat.txt": ANA_AND_BEN}, ZIP_BZIP2), "Unpack it first"),
        (zipped({"messages.html": share(2)}), "holds no chat"),
    ]:
        assert not imported(archive, status=2)
        assert cause in imported.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_understood(encoding, imported):
    assert imported(ANA_AND_BEN.encode(encoding)) == BOTH


def test_a_missing_file_is_named(playdle):
    assert "Cannot read gone.txt" in playdle("import", "gone.txt", status=2).stderr
