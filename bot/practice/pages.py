"""A visit's page: the site's templates, its settings, and any faults in its markup."""

import re
from random import Random
from typing import Any

from flask import render_template

from bot.practice.faults import key_faults
from bot.practice.visit import Visit


def game_page(visit: Visit, root: str) -> str:
    html = render_template(f"{visit.site.name}.html", visit=visit, site=_settings(visit, root))
    for fault, renames in visit.site.renames.items():
        if fault in visit.faults:
            for pattern, replacement in renames.items():
                html = re.sub(pattern, replacement, html)
    return html


def _settings(visit: Visit, root: str) -> dict[str, Any]:
    return {
        "root": root,
        "pace": visit.pace,
        "mode": visit.mode.name,
        "faults": sorted(visit.faults),
        "spoiler": visit.puzzle().answers[0] if "stuck_dialog" in visit.faults else None,
        **key_faults(visit.faults, Random(f"{visit.mode} {visit.seed} {visit.loads}")),
        **visit.site.settings(visit),
    }
