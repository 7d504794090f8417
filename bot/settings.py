"""The settings file, and the `PLAYDLE_*` variables that override it."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from bot.support.files import read_text
from bot.support.offline import host_of, is_loopback
from bot.support.paths import config_dir
from solver.errors import InputError

CREDENTIAL_SETTINGS = ("notify", "heartbeat", "connect")
_PREFIX = "PLAYDLE_"
_PATH_KEYS = ("selectors", "browser")
_SIZE_LIMIT = 100_000
_DAY = 86_400
# A comma also occurs inside Apprise URLs, so it separates only where a new scheme follows.
_BETWEEN_URLS = re.compile(r"[\s,;]+(?=\w+://)")

Value = str | list[str]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    strategy: str = "best"
    selectors: Path | None = None
    browser: Path | None = None
    sandbox: bool = True
    connect: SecretStr | None = None
    offline: bool = False
    deadline: float = Field(default=300, gt=0, le=_DAY)
    attempts: int = Field(default=3, ge=1, le=10)
    backoff: float = Field(default=2, ge=0, le=_DAY)
    challenge_wait: float = Field(default=300, ge=0, le=_DAY)
    keep_failures: int = Field(default=20, ge=1)
    notify: tuple[SecretStr, ...] = ()
    notify_on: Literal["always", "failure"] = "always"
    heartbeat: SecretStr | None = None
    spoilers: bool = False

    @field_validator("notify", mode="before")
    @classmethod
    def _split_urls(cls, value: object) -> object:
        return _BETWEEN_URLS.split(value) if isinstance(value, str) else value

    @field_validator("notify_on", mode="before")
    @classmethod
    def _ignore_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("heartbeat")
    @classmethod
    def _web_address(cls, value: SecretStr | None) -> SecretStr | None:
        if value and not re.match(r"https?://[^/\s]", value.get_secret_value(), re.IGNORECASE):
            raise ValueError("Input should be an http:// or https:// URL")
        return value


def settings_path() -> Path:
    return config_dir() / "settings.yaml"


def load_settings() -> Settings:
    """No message quotes a value, as some of them are credentials."""
    entries = _file_entries(settings_path()) | _environment_entries()
    try:
        return Settings.model_validate({key: value for key, (value, _) in entries.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        key, wanted = str(problem["loc"][0]), problem["msg"].partition("Input ")[2]
        wanted = "should be a path" if key in _PATH_KEYS else wanted.partition(", unable")[0]
        wanted = wanted.replace("a valid boolean", "true or false")
        raise InputError(f"{entries[key][1]}: {key!r} {wanted or 'is not valid'}.") from None


def check_reachable(url: str) -> None:
    if load_settings().offline and not is_loopback(url):
        raise InputError(f"Not contacting {host_of(url)}, as `offline` (PLAYDLE_OFFLINE) is on.")


def _nearest_key(key: str, cutoff: float) -> str | None:
    return next(iter(get_close_matches(key, Settings.model_fields, 1, cutoff)), None)


def _environment_entries() -> dict[str, tuple[Value, str]]:
    entries: dict[str, tuple[Value, str]] = {}
    for name, text in os.environ.items():
        if not name.startswith(_PREFIX) or not text.strip():
            continue
        key = name.removeprefix(_PREFIX).lower()
        if key in Settings.model_fields:
            entries[key] = _resolved(key, text.strip(), Path.cwd()), name
        elif nearest := _nearest_key(key, cutoff=0.8):
            raise InputError(f"Unknown variable {name}. Did you mean {_PREFIX}{nearest.upper()}?")
    return entries


def _file_entries(path: Path) -> dict[str, tuple[Value, str]]:
    """Each key's value and its place. Values stay text, so YAML never turns 12:30 into 750."""
    entries: dict[str, tuple[Value, str]] = {}
    for key_node, value_node in _pairs_in(path) if path.exists() else ():
        place = f"{path}, line {key_node.start_mark.line + 1}"
        key = re.sub(r"[-\s]", "_", str(key_node.value).lower())
        if not re.fullmatch(r"\w{1,40}", key):
            raise InputError(f"{place}: write each setting as `key: value`.")
        if key not in Settings.model_fields:
            raise InputError(
                f"{place}: unknown key {key!r}. Did you mean {_nearest_key(key, 0)!r}?"
            )
        if key in entries:
            raise InputError(f"{place}: {key!r} is set twice.")
        items = value_node.value if isinstance(value_node, yaml.SequenceNode) else [value_node]
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise InputError(f"{place}: {key!r} takes no nested values.")
        texts = [item.value.strip() for item in items if not item.tag.endswith(":null")]
        if texts := [_resolved(key, text, path.parent) for text in texts if text]:
            entries[key] = texts if isinstance(value_node, yaml.SequenceNode) else texts[0], place
    return entries


def _pairs_in(path: Path) -> list[tuple[yaml.Node, yaml.Node]]:
    text = read_text(path, _SIZE_LIMIT).replace("\N{NO-BREAK SPACE}", " ")  # from web pages
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise InputError(f"{path} holds a character that YAML forbids.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply: no setting takes nested values.") from None
    if root is None or root.tag.endswith(":null"):
        return []
    if not isinstance(root, yaml.MappingNode):
        raise InputError(
            f"{path}: write each setting as `key: value`, with a space after the colon."
        )
    return list(root.value)


def _resolved(key: str, text: str, folder: Path) -> str:
    """A path counts from where it was written. A bare browser name is left for the PATH."""
    if key not in _PATH_KEYS or (key == "browser" and Path(text).name == text):
        return text
    return str(folder / os.path.expanduser(text))  # noqa: PTH111 (Path's raises on ~nobody)
