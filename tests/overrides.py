import json


def loopback_selectors(folder, urls):
    """A file for --selectors that sends each game to its address in `urls`."""
    override = folder / "loopback.yaml"
    override.write_text(json.dumps({f"{game}.url": url for game, url in urls.items()}))
    return override
