"""The options that the job hands to `playdle play`."""

from pathlib import Path

from bot.catalog import site_entry
from bot.run.entry_check import check_entry
from bot.run.plan import Request, modes_for
from bot.selectors import chosen_selectors
from bot.settings import load_settings
from bot.words.own_strategies import anchored_spec, load_strategy


def play_arguments(request: Request, spec: str | None, selectors: Path | None) -> list[str]:
    """Checked now, so that a mistake does not first show in an unattended run."""
    settings, markup = load_settings(), chosen_selectors(selectors)
    for mode in modes_for(request):
        load_strategy(spec or settings.strategy, mode)
        if not request.practice and (entry := site_entry(mode)):
            entry.address()
            check_entry(entry, markup)
    values = {
        "--mode": request.mode_name != "daily" and request.mode_name,
        "--strategy": spec and anchored_spec(spec),
        "--selectors": selectors and selectors.absolute(),
    }
    flags = {"--all": request.every_mode, "--as-me": request.as_me, "--practice": request.practice}
    return [
        *request.games,
        *(word for option, value in values.items() if value for word in (option, str(value))),
        *(flag for flag, given in flags.items() if given),
    ]
