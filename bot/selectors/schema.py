"""Which keys selectors.yaml has, and what each must hold."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainValidator, ValidationInfo

from bot.selectors.keys import Pattern, Query


def _texts(value: object) -> tuple[str, ...]:
    texts = value if isinstance(value, list) else [value]
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts):
        raise ValueError("must be a text in quotes, or a list of them (a bare # starts a comment)")
    return tuple(map(str, texts))


def _key(info: ValidationInfo) -> str:
    return f"{(info.config or {}).get('title')}.{info.field_name}"


def _query(value: object, info: ValidationInfo) -> Query:
    match value:
        case [str(only)] if re.fullmatch(r"(data|aria)-[\w-]+|[\w-]+[~|^$*]?=.*", only):
            raise ValueError(f"needs quotes round [{only}], which YAML reads as a list")
    return Query.checked(_key(info), _texts(value))


def _with_groups(*groups: str) -> PlainValidator:
    def check(value: object, info: ValidationInfo) -> Pattern:
        return Pattern.checked(_key(info), _texts(value), groups)

    return PlainValidator(check)


def _address(*fields: str) -> AfterValidator:
    def check(url: str) -> str:
        if not re.match(r"https?://[^/\s]", url):
            raise ValueError("must start with https:// or http://")
        wanted = [f"{{{field}}}" for field in fields]
        if not set(wanted) >= set(re.findall(r"\{[^{}]*\}|[{}]", url)):
            raise ValueError(f"may hold no braces{''.join(f' but {name}' for name in wanted)}")
        if "{route}" not in wanted and any(name not in url for name in wanted):
            raise ValueError(f"must hold {' and '.join(wanted)}")
        return url

    return AfterValidator(check)


Css = Annotated[Query, PlainValidator(_query)]
Regex = Annotated[Pattern, _with_groups()]
Words = Annotated[Pattern, _with_groups("words")]
HintId = Annotated[Pattern, _with_groups("x", "y", "n")]
Calls = list[tuple[str, Any]]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class CommonMarkup(Section, title="common"):
    challenge: Css
    challenge_title_pattern: Regex
    decline: Css
    dialog: Css
    button: Css
    close_labels: list[str]
    proceed_labels: list[str]
    forbidden_words: list[str]
    refusal_pattern: Regex
    win_pattern: Regex
    loss_pattern: Regex
    words_pattern: Words


class SiteMarkup(Section):
    url: Annotated[str, _address("route")]
    skipped_hosts: list[str]
    puzzle: Css
    puzzle_pattern: Annotated[Pattern, _with_groups("number")]
    script_pattern: Regex


class TileMarkup(SiteMarkup):
    tile: Css
    correct: Css
    present: Css
    absent: Css


class WordleMarkup(TileMarkup, title="wordle"):
    archive_url: Annotated[str, _address("date")]
    answer_url: Annotated[str, _address("date")]
    archive_range_url: Annotated[str, _address("start", "end")]
    saved_games_url: Annotated[str, _address("ids")]
    proceed: Css
    row: Css
    flipping: Css
    toast: Css
    refusal_pattern: Regex
    hard_refusal_pattern: Regex
    settings_button: Css
    hard_switch: Css
    switched_on: Css
    words_pattern: Words


class BoardsMarkup(TileMarkup):
    board: Css


class QuordleMarkup(BoardsMarkup, title="quordle"):
    routes: dict[str, str]
    menu_link: Css
    current_link: Css
    answer: Css
    answer_pattern: Annotated[Pattern, _with_groups("word", "board")]
    word_keys: dict[str, str]


class SquardleMarkup(SiteMarkup, title="squardle"):
    board_url: Annotated[str, _address("board")]
    board: Css
    loaded: Css
    creating: Css
    welcome: Css
    cursor: Css
    parked_cursor: Css
    close_welcome: Calls
    start: dict[str, Calls]
    mode_variable: str
    mode_values: dict[str, int]
    confirm_pattern: Regex
    filled_hole: Css
    hint: Css
    hint_id_pattern: HintId
    hint_letter_id_pattern: HintId
    hint_file_pattern: Annotated[Pattern, _with_groups("colour", "down", "across")]
    letter_file_pattern: Annotated[Pattern, _with_groups("letter")]
    entry: Css
    entry_id_pattern: Annotated[Pattern, _with_groups("x", "y")]
    refused_letter: Css
    answers_pattern: Words
    accepted_pattern: Words


class Selectors(Section):
    common: CommonMarkup
    wordle: WordleMarkup
    quordle: QuordleMarkup
    squardle: SquardleMarkup
