"""Everything that touches the world: the browser, the user's files and the command line."""

from solver.modes import Mode, add_mode_source


def _catalog_modes() -> list[Mode]:
    from bot.catalog import site_entries  # Most commands never need it, nor YAML.

    return [entry.mode for entry in site_entries()]


add_mode_source(_catalog_modes)
