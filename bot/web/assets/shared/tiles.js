// Tiles, and the rows, boards and grids made of them.

import { html } from "./dom.js";

export const SLOTS = [0, 1, 2, 3, 4];

/** A tile with a `look` from colours.js. With `onclick` it is a button. */
export function tile({ colour, symbol, meaning }, letter, attributes = {}) {
  const label = [letter?.toUpperCase(), meaning].filter(Boolean).join(", ");
  const own = { class: `tile ${colour}`, "data-symbol": symbol || null, "aria-label": label };
  if (attributes.onclick) return html("button", { ...own, ...attributes }, letter);
  return html("span", { ...own, role: "img", ...attributes }, letter);
}

export const plainTile = (classes = "", letter = "") =>
  html("span", { class: `tile ${classes}` }, letter);
export const row = (tiles, attributes = {}) => html("div", { class: "row", ...attributes }, tiles);
export const blankRow = (classes = "blank") => row(SLOTS.map(() => plainTile(classes)));

/** Each of `contents` has a board's `rows` and its `state` in a word or two. */
export function boards(contents) {
  const isAlone = contents.length === 1;
  const board = ({ rows, state }, index) => {
    const name = `Board ${index + 1}`;
    const title = !isAlone && html("h3", {}, name, state && ` · ${state}`);
    return html("div", { class: "board", role: "group", "aria-label": name }, title, rows);
  };
  const size = isAlone ? "one" : contents.length <= 4 ? "few" : "many";
  return html("div", { class: `boards ${size}` }, contents.map(board));
}

/** Crossing words. `square(x, y)` draws each square that is no hole. */
export function grid(mode, square, attributes = {}) {
  const isHole = (x, y) => mode.words < 2 * SLOTS.length && x % 2 && y % 2;
  const rows = SLOTS.map((y) =>
    row(SLOTS.map((x) => (isHole(x, y) ? plainTile("hole") : square(x, y)))),
  );
  return html("div", { class: "board grid", ...attributes }, rows);
}

export function legend({ keyed, look }, { showsKeys = false } = {}) {
  const item = (value, key) =>
    html("li", {}, tile(look(value), showsKeys ? `${key}` : ""), look(value).meaning);
  return html("ul", { class: "legend", "aria-label": "Colours" }, keyed.map(item));
}
