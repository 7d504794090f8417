"""One HTML document that needs nothing else: some pages, their style, script and data."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from string import Template
from urllib.parse import quote

from bot.web.bundle import asset, bundle

PATHS = {"solver": "/", "stats": "/stats", "leaderboard": "/leaderboard", "review": "/review"}


def document(pages: tuple[str, ...], blocks: Mapping[str, str], *, served: bool = True) -> str:
    """A page is a folder of assets/. `blocks` holds JSON texts, which `readBlock` finds by name."""
    head, tail = _frame(pages, served)
    return "".join([head, *(_data_block(name, text) for name, text in blocks.items()), tail])


def _data_block(name: str, json_text: str) -> str:
    text = json_text.replace("<", r"\u003c")
    return f'<script type="application/json" id="data-{name}">{text}</script>\n'


@cache
def _frame(pages: tuple[str, ...], served: bool) -> list[str]:
    sheets = ["shared/base.css", "shared/tiles.css", *(f"{page}/page.css" for page in pages)]
    style = "\n".join(map(asset, sheets))
    script = bundle(["shared/address.js", *(f"{page}/main.js" for page in pages)])
    links = PATHS if served else {page: f"#page={page}" for page in pages}
    parts = {
        "policy": _policy(script, style, served),
        "title": pages[0],
        "served": str(served).lower(),
        "icon": f"data:image/svg+xml,{quote(asset('shared/icon.svg'))}",
        "links": "".join(
            f'<a href="{link}" data-page="{page}">{page.title()}</a>'
            for page, link in links.items()
        ),
        "pages": "".join(
            f'<main id="{page}" hidden>\n{asset(f"{page}/page.html")}</main>\n' for page in pages
        ),
        "style": style,
        "script": script,
    }
    return [Template(half).substitute(parts) for half in asset("shared/frame.html").split("$data")]


def _policy(script: str, style: str, served: bool) -> str:
    """Nothing may run or load but the document's own script and style."""
    script, style = (
        b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in (script, style)
    )
    return (
        f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; "
        f"connect-src '{'self' if served else 'none'}'; img-src data:; base-uri 'none'; "
        "form-action 'none'"
    )
