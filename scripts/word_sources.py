"""The open word lists behind the shipped data: npm's `word-list` and Debian's `scowl`."""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "solver" / "data"
# Other spellings, such as FIBRE, rank as rare: the games are American.
LOWEST_LEVEL_BY_LIST = {
    "english-words.*": 0,
    "american-words.*": 0,
    "british-words.*": 70,
    "variant_[12]-words.*": 70,
}


@dataclass(frozen=True)
class Sources:
    word_list: frozenset[str]
    scowl_levels: dict[str, int]


def plain_words(path: Path) -> list[str]:
    return re.findall(r"^[a-z]+$", path.read_text(encoding="utf-8"), flags=re.MULTILINE)


def read_sources(description: str | None) -> Sources:
    """Read both packages from the places named on the command line."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("word_list", type=Path, help="words.txt of the npm package word-list")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    arguments = parser.parse_args()
    levels: dict[str, int] = {}
    for pattern, lowest in LOWEST_LEVEL_BY_LIST.items():
        for path in arguments.scowl.glob(pattern):
            level = max(lowest, int(path.suffix.lstrip(".")))
            for word in plain_words(path):
                levels[word] = min(level, levels.get(word, level))
    if not levels:
        parser.error(f"no SCOWL lists in {arguments.scowl}; install Debian's scowl package")
    return Sources(frozenset(plain_words(arguments.word_list)), levels)
