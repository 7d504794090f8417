"""Find what is wrong with a site's entry now, and not first in an unattended run."""

from bot.catalog import SiteEntry
from bot.selectors import Selectors
from bot.sites import site_for
from bot.words.word_files import read_words


def check_entry(entry: SiteEntry, selectors: Selectors) -> None:
    """Its word files and its CSS, which are too slow to check each time that settings are read."""
    for word_file in filter(None, (entry.answers, entry.accepted)):
        read_words(word_file)
    site_for(entry.mode, selectors)
