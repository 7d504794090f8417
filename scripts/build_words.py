"""Build solver/data/words.txt: each five-letter word, its SCOWL level and its form."""

from word_sources import DATA, read_sources

HIGHEST_ADDED_LEVEL = 60
UNLISTED_LEVEL = 99
# A stem this rare is a coincidence, as in "chao" for "chaos".
HIGHEST_STEM_LEVEL = 70


def form_of(word: str, levels: dict[str, int]) -> str:
    """`plural` and `past` mark regular inflections, which the games almost never pick."""
    rarest = max(levels.get(word, UNLISTED_LEVEL), 50)

    def has_stem(*stems: str) -> bool:
        return any(levels.get(stem, 100) <= min(rarest, HIGHEST_STEM_LEVEL) for stem in stems)

    if word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1], word[:-2] if word.endswith("es") else ""]
        stems += [word[:-3] + "y"] if word.endswith("ies") else []
        if has_stem(*stems) or rarest > HIGHEST_ADDED_LEVEL:
            return "plural"
    if word.endswith("ed") and not word.endswith(("eed", "ied")):
        return "past" if has_stem(word[:-1], word[:-2]) or rarest > HIGHEST_ADDED_LEVEL else "base"
    return "base"


def main() -> None:
    sources = read_sources(__doc__)
    levels = sources.scowl_levels
    added = {word for word, level in levels.items() if level <= HIGHEST_ADDED_LEVEL}
    words = sorted(word for word in sources.word_list | added if len(word) == 5)
    lines = (f"{word} {levels.get(word, UNLISTED_LEVEL)} {form_of(word, levels)}" for word in words)
    (DATA / "words.txt").write_text("\n".join(lines) + "\n", encoding="ascii")
    print(f"{len(words)} words")


if __name__ == "__main__":
    main()
