"""Build solver/data/letters.json: how often English uses each letter, slot by slot and in pairs."""

import json
from collections import Counter
from itertools import pairwise

from word_sources import DATA, read_sources

from solver.scoring import WORD_LENGTH

LONGEST_SLOTTED_WORD = 7


def main() -> None:
    sources = read_sources(__doc__)
    words = sources.word_list | sources.scowl_levels.keys()
    short = [word for word in words if len(word) <= LONGEST_SLOTTED_WORD]
    tables = {
        "letters": Counter(letter for word in words for letter in word),
        "pairs": Counter(a + b for word in words for a, b in pairwise(word)),
        "slots": [Counter(w[slot] for w in short if slot < len(w)) for slot in range(WORD_LENGTH)],
    }
    (DATA / "letters.json").write_text(json.dumps(tables, sort_keys=True) + "\n", encoding="ascii")
    print(f"{len(words)} words")


if __name__ == "__main__":
    main()
