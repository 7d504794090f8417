"""Read what a person types, a line at a time."""

import sys
from contextlib import suppress

from rich.console import Console
from rich.text import Text

with suppress(ImportError):
    import readline  # noqa: F401  Importing it gives `input` editing and history. Not on Windows.


def ask(prompt: str) -> str | None:
    """The next line that holds something, or None for `quit` and at the end of the input."""
    while True:
        try:
            line = input(f"{prompt}> ").strip()
        except EOFError:
            print()
            return None
        if not sys.stdin.isatty():
            print(line)  # No terminal echoes it, and the transcript should still read well.
        if line:
            return None if line.lower() in ("q", "quit", "exit") else line


def complain(console: Console, message: object) -> None:
    console.print(Text(str(message), "red"), soft_wrap=True)
