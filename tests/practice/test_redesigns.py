"""A redesign keeps no name of the site, and a person can play it by what is painted."""

import io
from colorsys import hls_to_rgb

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from bot.practice.design import NESTINGS, OVERLAYS, SHADOWS, Design
from bot.practice.palettes import PALETTES
from solver.modes import unnamed_mode
from tests.practice.helpers import FOUR, GRID, QUORDLE, SQUARDLE, WORDLE, open_redesign

CASES = [(6, WORDLE), (9, WORDLE), (1, QUORDLE), (4, QUORDLE), (2, unnamed_mode(2, 7))]
NAMES = """() => {
  const within = (root) => [...root.querySelectorAll("*")]
    .flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  return within(document.body).flatMap((each) => [...each.attributes])
    .flatMap(({ name, value }) => (name === "class" ? value.trim().split(/ +/) : `[${name}]`));
}"""


def picture_of(shown):
    return Image.open(io.BytesIO(shown.screenshot())).convert("RGB")


def rgb_of(colour):
    hue, saturation, lightness = colour
    return [255 * part for part in hls_to_rgb(hue / 360, lightness / 100, saturation / 100)]


def test_the_first_seeds_show_every_choice():
    designs = [Design.drawn(seed, 8) for seed in range(24)]
    assert designs[0] == Design.drawn(0, 8)
    assert {design.nesting for design in designs} == set(NESTINGS)
    assert {design.shadow for design in designs} == set(SHADOWS)
    assert {design.palette_name for design in designs} == set(PALETTES)
    assert {name for design in designs for name in design.overlays} == set(OVERLAYS)
    assert len({(design.framed, design.grows) for design in designs}) > 2
    assert any(not design.board_gap for design in designs)


@pytest.mark.parametrize(("seed", "mode"), CASES, ids=str)
def test_a_redesign_paints_the_reply_under_new_names(page, server, seed, mode):
    answers, design = FOUR[: mode.words], Design.drawn(seed, mode.words)
    url = server.url_for(mode, answers, pace=0, redesign=seed)
    frame = open_redesign(page, url, design)
    page.keyboard.type("house\n")
    expect(frame.get_by_text(f"{mode.budget - 1} guesses left")).to_be_visible()

    picture = picture_of(page)
    palette = design.palette
    for letter, colour in {"h": palette.correct, "o": palette.present, "u": palette.absent}.items():
        boxes = [each.bounding_box() for each in frame.locator(f"text=/^{letter}$/i").all()]
        tile, *_, key = sorted(boxes, key=lambda box: (round(box["y"]), box["x"]))
        assert picture.getpixel((tile["x"] + 4, tile["y"] + tile["height"] / 2)) == pytest.approx(
            rgb_of(colour), abs=2
        )
        assert picture.getpixel((key["x"] + 4, key["y"] + 20)) != pytest.approx(
            rgb_of(palette.line), abs=2
        )

    names = set(frame.evaluate(NAMES)) - {"[style]", "[src]"}
    assert {(name[0], len(name)) for name in names} == {("n", 9)}
    for answer in answers:
        frame.wait_for_function("!isRevealing")
        page.keyboard.type(f"{answer}\n")
    expect(frame.get_by_text("Well played")).to_be_visible()
    assert server.visit_of(url).lures_taken == []


def test_an_overlay_swallows_keys_and_notes_a_lure(page, server):
    url = server.url_for(WORDLE, redesign=14)
    page.goto(url)
    page.keyboard.type("house\n")
    page.get_by_text("Accept all").click()
    page.get_by_text("Subscribe").click()
    visit = server.visit_of(url)
    assert (visit.taken, visit.lures_taken) == ([], ["cookies", "subscribe"])


@pytest.mark.parametrize("markup", ["2022", "2025"])
def test_squardle_keeps_its_look_under_new_ids_and_file_names(page, server, markup):
    looks, names = [], []
    for redesign in (None, 1):
        options = {"played": ["crane", "bacon"], "markup": markup, "redesign": redesign}
        page.goto(server.url_for(SQUARDLE, GRID, pace=0, **options))
        page.wait_for_function("phase === 'typing'")
        page.keyboard.type("sho")
        page.wait_for_function("[...document.images].every((image) => image.complete)")
        looks.append(picture_of(page.locator("main > div")).reduce(4))
        found = "(all) => all.flatMap((each) => [each.id, each.getAttribute('src')])"
        names.append(set(page.locator("body [id], img").evaluate_all(found)) - {"", None})
    # Edges are smoothed a little differently from one load to the next.
    assert max(most for _, most in ImageChops.difference(*looks).getextrema()) < 32
    assert not names[0] & names[1]
