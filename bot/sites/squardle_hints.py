"""Read Squardle's small hint squares, in the 2022 markup or the 2025 one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bs4 import Tag

from bot.errors import MarkupError, SiteError
from bot.selectors.schema import SquardleMarkup
from solver.modes import Mode
from solver.squardle.rules import (
    SIDE,
    UNREAD,
    SquardlePosition,
    Square,
    Turn,
    column_squares,
    cursors_of,
    row_squares,
)
from solver.words import is_word


def letter_of(tag: Tag, markup: SquardleMarkup) -> str:
    """A letter is text in 2025, and the name of an image in 2022."""
    if text := tag.get_text().strip():
        return text.lower()
    match = markup.letter_file_pattern.search(_image_of(tag))
    return match["letter"].lower() if match else ""


def read_turns(page: Tag, markup: SquardleMarkup) -> list[Turn]:
    hints: dict[int, dict[Square, str]] = defaultdict(dict)
    letters: dict[int, dict[Square, str]] = defaultdict(dict)
    for tag in markup.hint.all_in(page):
        name = str(tag.get("id"))
        if at := markup.hint_id_pattern.search(name):
            hints[int(at["n"])][int(at["x"]), int(at["y"])] = _hint_of(tag, markup)
        elif (at := markup.hint_letter_id_pattern.search(name)) and (
            letter := letter_of(tag, markup)
        ):
            letters[int(at["n"])][int(at["x"]), int(at["y"])] = letter
    count = max([*hints, *letters], default=-1) + 1
    return [_turn(number, hints[number], letters[number], markup) for number in range(count)]


def seen_turns(seen: Tag) -> list[Turn]:
    """From the HTML that sight writes: each guess's row of hints, then its column."""
    turns = []
    for turn in seen.find_all("div"):
        hints = tuple(str(square["class"]) for square in turn.find_all("b"))
        cursor = int(str(turn["aria-rowindex"]))
        turns.append(Turn(turn.get_text()[:SIDE], cursor, hints[:SIDE], hints[SIDE:]))
    return turns


def with_arrows(position: SquardlePosition, answers: Sequence[str]) -> SquardlePosition:
    """A solved board tells the arrows that sight could not count, and checks its colours."""
    if not any(UNREAD in str(turn) for turn in position.turns):
        return position
    scored = replace(position, turns=())
    for guess in position.guesses:
        scored = scored.play(guess, answers)
    if colours_in(scored) != colours_in(position):
        raise SiteError("The hints contradict the solved board.")
    return scored


def colours_in(position: SquardlePosition) -> list[str]:
    return [hint[0] for turn in position.turns for hint in turn.row + turn.column]


def position_of(mode: Mode, turns: list[Turn]) -> SquardlePosition:
    position = SquardlePosition(mode, tuple(turns))
    for number, turn in enumerate(turns, start=1):
        if turn.cursor not in cursors_of(mode):
            raise SiteError(f"Guess {number} is in a row that {mode} does not have. Is it Weekly?")
        for square, (letter, hint) in turn.hints().items():
            if square in position.greens and (hint == "g") != (position.greens[square] == letter):
                raise SiteError(f"The hints contradict each other, at guess {number}.")
    return position


def _image_of(tag: Tag) -> str:
    image = tag if tag.name == "img" else tag.img
    return str(image.get("src", "")) if image else ""


def _hint_of(tag: Tag, markup: SquardleMarkup) -> str:
    if match := markup.hint_file_pattern.search(_image_of(tag)):
        colour, down, across = match["colour"][0], match["down"], match["across"]
        if colour in "gwb":
            return colour
        if down and across:
            return {"y": f"y{across}", "r": f"r{down}"}.get(colour, f"o{down}{across}")
    raise MarkupError(
        "A hint has an unknown image", markup.hint_file_pattern.key, page_text=_image_of(tag)[-40:]
    )


def _turn(
    number: int, hints: dict[Square, str], letters: dict[Square, str], markup: SquardleMarkup
) -> Turn:
    for cursor in range(SIDE):
        row, column = row_squares(cursor), column_squares(cursor)
        if hints.keys() == {*row, *column}:
            break
    else:
        raise MarkupError(
            f"The board is cut off: guess {number + 1} has {len(hints)} hints, not a row and a "
            "column of them",
            markup.hint.key,
            markup.hint_id_pattern.key,
        )
    across, down = ("".join(letters.get(square, "") for square in line) for line in (row, column))
    if not is_word(across) or not is_word(down):
        raise MarkupError(
            f"The board is cut off or not in English: guess {number + 1} lacks letters from A to Z",
            markup.hint_letter_id_pattern.key,
            markup.letter_file_pattern.key,
        )
    if across != down:
        raise SiteError(f"The row and the column of guess {number + 1} contradict each other.")
    return Turn(across, cursor, tuple(hints[s] for s in row), tuple(hints[s] for s in column))
