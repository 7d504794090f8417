"""The settings file, and the `PLAYDLE_*` variables that override it."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator

from bot.catalog import site_entries
from bot.catalog.entry import SITES
from bot.support.offline import host_of, is_loopback
from bot.support.paths import expanded, settings_path
from bot.support.yaml_file import read_yaml
from solver.errors import InputError
from solver.modes import DEFAULT_GAMES, game_names
from solver.strategies.tokens import with_files_renamed

CREDENTIAL_SETTINGS = ("notify", "notify_failures", "heartbeat", "connect")
_PREFIX = "PLAYDLE_"
_PATH_KEYS = ("selectors", "browser", "stats_page")
_DAY = 86_400
# A comma also occurs inside Apprise URLs, so it separates only where a new scheme follows.
_BETWEEN_URLS = re.compile(r"[\s,;]+(?=\w+://)")

Value = str | list[str]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    games: tuple[str, ...] = DEFAULT_GAMES
    strategy: str = "best"
    selectors: Path | None = None
    browser: Path | None = None
    sandbox: bool = True
    connect: SecretStr | None = None
    offline: bool = False
    deadline: float = Field(default=600, gt=0, le=_DAY)
    attempts: int = Field(default=3, ge=1, le=10)
    backoff: float = Field(default=2, ge=0, le=_DAY)
    challenge_wait: float = Field(default=300, ge=0, le=_DAY)
    keep_failures: int = Field(default=20, ge=1)
    notify: tuple[SecretStr, ...] = ()
    notify_failures: tuple[SecretStr, ...] = ()
    notify_on: Literal["always", "failure"] = "always"
    heartbeat: SecretStr | None = None
    spoilers: bool = False
    stats_page: Path | None = None

    @field_validator("games", mode="before")
    @classmethod
    def _known_games(cls, value: Value) -> tuple[str, ...]:
        text = value if isinstance(value, str) else " ".join(value)
        names = tuple(dict.fromkeys(re.findall(r"[^\s,;]+", text.lower())))
        if not names or not set(names) <= set(game_names()):
            raise ValueError(f"Input should name some of {', '.join(game_names())}")
        return names

    @field_validator("notify", "notify_failures", mode="before")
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


_KEYS = (*Settings.model_fields, SITES)


def load_settings() -> Settings:
    """No message quotes a value, as some of them are credentials."""
    site_entries()  # A mistake in `sites` is reported with the others, before any game starts.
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


def _environment_entries() -> dict[str, tuple[Value, str]]:
    entries: dict[str, tuple[Value, str]] = {}
    for name, text in os.environ.items():
        if not name.startswith(_PREFIX) or not text.strip():
            continue
        key = name.removeprefix(_PREFIX).lower()
        if key in Settings.model_fields:
            entries[key] = _resolved(key, text.strip(), Path.cwd()), name
        elif key != SITES and (near := get_close_matches(key, _KEYS, 1, cutoff=0.8)):
            raise InputError(f"Unknown variable {name}. Did you mean {_PREFIX}{near[0].upper()}?")
    return entries


def _file_entries(path: Path) -> dict[str, tuple[Value, str]]:
    """Each key's value and its place."""
    entries: dict[str, tuple[Value, str]] = {}
    for key, setting in read_yaml(path).settings(_KEYS).items():
        if key == SITES:
            continue
        if texts := [_resolved(key, text, path.parent) for text in setting.texts()]:
            entries[key] = texts if setting.is_list else texts[0], setting.place
    return entries


def _resolved(key: str, text: str, folder: Path) -> str:
    """A path counts from where it was written. A bare browser name is left for the PATH."""
    if key == "strategy":
        return with_files_renamed(text, lambda file: str(folder / expanded(file)))
    if key not in _PATH_KEYS or (key == "browser" and Path(text).name == text):
        return text
    return str(folder / expanded(text))
