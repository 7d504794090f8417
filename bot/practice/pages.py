"""A visit's page: the site's templates, its settings, and any faults or redesign."""

import re
from dataclasses import asdict
from random import Random
from typing import Any

from flask import render_template

from bot.practice.design import Design, alias
from bot.practice.faults import key_faults
from bot.practice.graphics import picture_key
from bot.practice.visit import Visit

_CLASS_OF_A_REDESIGN = re.compile(r"\bx-[a-z]+")


def game_page(visit: Visit, root: str, in_frame: bool = False) -> str:
    settings, seed = _settings(visit, root), visit.redesign
    if seed is None:
        return _with_faults(visit, settings)
    if visit.site.keeps_its_look:
        return _with_other_ids(_with_faults(visit, settings | {"key": picture_key(seed)}), seed)
    design = Design.drawn(seed, visit.mode.words)
    template = "frame.html" if design.framed and not in_frame else "page.html"
    html = render_template(
        f"redesign/{template}", visit=visit, site=settings, design=asdict(design)
    )
    return _CLASS_OF_A_REDESIGN.sub(lambda name: alias(name[0], seed), html)


def _settings(visit: Visit, root: str) -> dict[str, Any]:
    return {
        "root": root,
        "pace": visit.pace,
        "mode": visit.mode.name,
        "day": visit.day.isoformat(),
        "sharesBoards": visit.from_front_page,
        "faults": sorted(visit.faults),
        "spoiler": visit.puzzle().answers[0] if "stuck_dialog" in visit.faults else None,
        **key_faults(visit.faults, Random(f"{visit.mode} {visit.seed} {visit.loads}")),
        **visit.site.settings(visit),
    }


def _with_faults(visit: Visit, settings: dict[str, Any]) -> str:
    html = render_template(f"{visit.site.name}.html", visit=visit, site=settings)
    for fault, renames in visit.site.renames.items():
        if fault in visit.faults:
            for pattern, replacement in renames.items():
                html = re.sub(pattern, replacement, html)
    return html


def _with_other_ids(html: str, seed: int | str) -> str:
    """Each id is renamed where it is given, and in the styles and scripts that name it."""
    ids = "|".join(re.findall(r'\bid="([\w-]+)"', html))
    return re.sub(rf"""(?<=["'#])({ids})(?![\w-])""", lambda name: alias(name[0], seed), html)
