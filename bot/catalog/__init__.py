"""Games that are entries, not code: the shipped ones, and those of the `sites` setting."""

from bot.catalog.entry import SiteEntry as SiteEntry
from solver.modes import DEFAULT_GAMES, Mode


def site_entries() -> tuple[SiteEntry, ...]:
    """One for each mode. They follow the settings as these are now."""
    from bot.catalog.sources import current_entries  # Built-in games never need it, nor YAML.

    return current_entries()


def site_entry(mode: Mode) -> SiteEntry | None:
    """Found by name, so a mode with the boards and guesses that its page showed finds it too."""
    if mode.game in DEFAULT_GAMES:
        return None
    name = mode.game, mode.name
    return next((e for e in site_entries() if (e.mode.game, e.mode.name) == name), None)
