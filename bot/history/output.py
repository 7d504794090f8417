"""Write an export or a page where the user asks."""

from pathlib import Path

from bot.history.database import history_path
from bot.support.files import write_atomically
from solver.errors import InputError


def write_output(path: Path, text: str) -> None:
    target = path.resolve()
    if target == history_path().resolve():
        raise InputError(f"{path} is the history itself. Choose another name.")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_text(text, encoding="utf-8")
        else:
            write_atomically(target, text, private=False)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
