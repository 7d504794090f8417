"""Progress on stderr: a bar in a terminal, and a line for each tenth in a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that takes the steps just done."""
    console = Console(stderr=True, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refresh thread, as the benchmark forks its workers while the bar shows.
    bar = Progress(
        *columns,
        console=console,
        auto_refresh=False,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task(title, total=total)
    done = 0

    def advance(steps: int) -> None:
        nonlocal done
        before, done = done, done + steps
        bar.update(task, completed=done, refresh=True)
        if bar.disable and 10 * done // total > 10 * before // total:
            console.print(f"{title}: {done:,} of {total:,}")

    with bar:
        yield advance
