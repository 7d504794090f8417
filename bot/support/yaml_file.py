"""YAML as text with line numbers. Nothing is converted, so 12:30 never turns into 750."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

import yaml

from bot.support.files import read_text
from solver.errors import InputError

_SIZE_LIMIT = 100_000


@dataclass(frozen=True)
class Setting:
    """A value, and where it was written. No message quotes a value, as some are credentials."""

    node: yaml.Node | None
    source: str
    line: int = 1
    key: str = ""

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.line}"

    @property
    def is_empty(self) -> bool:
        return self.node is None or self.node.tag.endswith(":null") or self.node.value == ""

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.place}: {self.key!r} {problem}.")

    def items(self) -> list["Setting"]:
        """A list's values, or this value alone."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        return [item for node in nodes if not (item := replace(self, node=node)).is_empty]

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("takes one value" if self.is_list else "takes no nested values")
        return str(self.node.value).strip()

    def texts(self) -> list[str]:
        return [text for item in self.items() if (text := item.text())]

    def children(self) -> Iterator["Setting"]:
        """A mapping's values, with their keys in lower case."""
        if self.is_empty:
            return
        if not isinstance(self.node, yaml.MappingNode):
            raise InputError(
                f"{self.place}: write each setting as `key: value`, with a space after the colon."
            )
        for key, value in self.node.value:
            yield Setting(value, self.source, key.start_mark.line + 1, str(key.value).lower())

    def settings(self, keys: Collection[str]) -> dict[str, "Setting"]:
        """A mapping that may hold each of `keys` once."""
        found: dict[str, Setting] = {}
        for child in self.children():
            key = re.sub(r"[-\s]", "_", child.key)
            if not re.fullmatch(r"\w{1,40}", key):
                raise InputError(f"{child.place}: write each setting as `key: value`.")
            if key not in keys:
                nearest = get_close_matches(key, keys, 1, cutoff=0)[0]
                raise InputError(f"{child.place}: unknown key {key!r}. Did you mean {nearest!r}?")
            if key in found:
                raise child.error("is set twice")
            found[key] = replace(child, key=key)
        return found


def read_yaml(path: Path) -> Setting:
    return parse_yaml(yaml_text(path), str(path))


def yaml_text(path: Path) -> str:
    """A missing file sets nothing."""
    return read_text(path, _SIZE_LIMIT) if path.exists() else ""


def parse_yaml(text: str, source: str) -> Setting:
    try:
        # Text copied from a web page may be indented with no-break spaces.
        root = yaml.compose(text.replace("\N{NO-BREAK SPACE}", " "), yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{source}, line {line}: not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise InputError(f"{source} holds a character that YAML forbids.") from None
    except RecursionError:
        raise InputError(f"{source} is nested too deeply.") from None
    return Setting(root, source, root.start_mark.line + 1 if root else 1)
