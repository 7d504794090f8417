"""The page that the `stats_page` setting names, as each live run rewrites it."""

from datetime import date
from pathlib import Path


def write_stats_page(path: Path) -> None:
    # Imported here, so that a run with no such page does not load them.
    from bot.history.output import write_output
    from bot.history.store import EVERYTHING
    from bot.web.stats_html import stats_html

    write_output(path, stats_html(EVERYTHING, date.today()))
