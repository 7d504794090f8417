"""Everything that touches the world: the browser, the user's files and the command line."""

from pathlib import Path

from solver.kernel_folder import keep_kernels_in
from solver.modes import Mode, add_mode_source


def _catalog_modes() -> list[Mode]:
    from bot.catalog import site_entries  # Most commands never need it, nor YAML.

    return [entry.mode for entry in site_entries()]


def _kernel_folder() -> Path:
    from bot.support.paths import cache_dir  # Most commands run no kernel.

    return cache_dir() / "kernels"


add_mode_source(_catalog_modes)
keep_kernels_in(_kernel_folder)
