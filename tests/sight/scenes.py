"""Scenes as scene.js would report them, drawn from words and replies."""

import json

from solver.scoring import colours_of, score

BLANK = 0xFFFFFF
USUAL = (0x787C7E, 0xC9B458, 0x6AAA64)


def row_at(x, y, word="", fills=(BLANK,) * 5, size=40, gap=4):
    letters = [*word, *[""] * len(fills)]
    return [
        [x + n * (size + gap), y, size, size, letters[n], fill, 1, 0, 0, 0, ""]
        for n, fill in enumerate(fills)
    ]


def board_at(x, y, guesses, answer, rows=6, palette=USUAL, typed="", gap=4):
    shown = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
    tiles = []
    for number in range(rows):
        word = shown[number] if number < len(shown) else ""
        fills = [palette[c] for c in colours_of(score(word, answer))] if word else [BLANK] * 5
        is_open = number == len(guesses) and answer not in guesses
        tiles += row_at(x, y + number * (40 + gap), typed if is_open else word, fills, gap=gap)
    return tiles


def keyboard_at(y):
    lines = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
    return [
        tile
        for n, line in enumerate(lines)
        for tile in row_at(100, y + 44 * n, line, [0xD3D6DA] * len(line))
    ]


def scene(*parts):
    return json.dumps({"tiles": [tile for part in parts for tile in part], "texts": []})
