"""The emoji of share texts, and one spelling for what chat programs spell in many ways."""

import re

# Squardle's hints from the weakest to the strongest, then a hole in its board.
SQUARES = {"b": "⬛", "w": "⬜", "y": "🟨", "r": "🟥", "o": "🟧", "g": "🟩", "x": "🔳"}
SQUARE = f"[{''.join(SQUARES.values())}🟦]"
ROW = re.compile(f"{SQUARE}{{5}}")
MISSED = SQUARES["r"]
EMOJI_NUMBERS = (*(f"{digit}\ufe0f\u20e3" for digit in range(10)), *"🔟🕚🕛🕐🕑🕒🕓")
NUMERALS = "⓪①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯"  # the same after `normalise`, as one character each
SCORE = f"[{NUMERALS}{MISSED}]"

_COLOURS = {"black": "b", "white": "w", "yellow": "y", "red": "r", "orange": "o", "green": "g"}
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER_NAMES = (*_DIGIT_NAMES, "keycap_ten", *(f"clock{hour}" for hour in (11, 12, 1, 2, 3, 4)))
_SQUARE_NAMES = {**{colour: SQUARES[hint] for colour, hint in _COLOURS.items()}, "blue": "🟦"}
# Slack and Discord write these names in place of the emoji.
_SHORTCODES = {
    **{
        pattern.format(colour): square
        for colour, square in _SQUARE_NAMES.items()
        for pattern in ("{}_square", "large_{}_square", "{}_large_square")
    },
    **dict(zip(_NUMBER_NAMES, NUMERALS, strict=True)),
    "white_square_button": SQUARES["x"],
    "tada": "🎉",
}
_SHORTCODE = re.compile(r":([a-z][a-z_0-9]{2,24}):")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_NUMERAL_OF = {
    **{f"{number}\u20e3": numeral for number, numeral in enumerate(NUMERALS)},
    **dict(zip(EMOJI_NUMBERS[10:], NUMERALS[10:], strict=True)),
    **dict(zip("⓫⓬⓭⓮⓯⓰", NUMERALS[11:], strict=True)),
}
_EMOJI_NUMBER = re.compile(r"(?:(?<!\d)1[0-6]|[0-9])\u20e3|[🔟🕚🕛🕐-🕓⓫-⓰]")


def normalise(text: str) -> str:
    """Lines keep their numbers."""
    text = _SPACES.sub(" ", _INVISIBLE.sub("", "\n".join(text.splitlines())))
    text = _SHORTCODE.sub(lambda code: _SHORTCODES.get(code[1], code[0]), text)
    return _EMOJI_NUMBER.sub(lambda number: _NUMERAL_OF[number[0]], text)
