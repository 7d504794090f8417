"""Join the pages' JavaScript modules into one script, since a written file can import nothing."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

# The only two forms that the modules use.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)


@cache
def asset(path: str) -> str:
    return files("bot.web").joinpath("assets", *path.split("/")).read_text(encoding="utf-8")


def bundle(paths: Iterable[str]) -> str:
    """Each module runs once, in a scope of its own, after those that it imports."""
    scripts: dict[str, str] = {}

    def add(path: str) -> None:
        def link(statement: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
            add(imported)
            return f'const {statement[1]} = modules["{imported}"];'

        if path not in scripts:
            source = _IMPORT.sub(link, asset(path))
            body, names = _EXPORT.sub("", source), ", ".join(_EXPORT.findall(source))
            scripts[path] = f'modules["{path}"] = (() => {{\n{body}return {{ {names} }};\n}})();'

    for path in paths:
        add(path)
    return "\n".join(["const modules = {};", *scripts.values()])
