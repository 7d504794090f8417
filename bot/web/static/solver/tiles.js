// Rows of tiles. A turn has a word, and a line of five marks for each board it shows on.

import { element } from "./dom.js";

export const SLOTS = [0, 1, 2, 3, 4];

/** A played row. `look(mark)` gives a mark's colour, symbol and spoken name. */
export function playedRow(view, turn, line, name, look) {
  const { word, lines } = view.turns[turn];
  const tiles = SLOTS.map((slot) => {
    const { colour, symbol, says } = look(lines[line][slot]);
    const attributes = {
      type: "button",
      class: `tile ${colour}`,
      "data-tile": [turn, line, slot],
      "data-symbol": symbol,
      "aria-label": `${word[slot].toUpperCase()}, ${says}`,
      tabindex: slot === 0 ? 0 : -1,
    };
    return element("button", attributes, word[slot]);
  });
  const classes = view.suspect === turn + 1 ? "row suspect" : "row";
  return element("div", { class: classes, role: "group", "aria-label": name }, tiles);
}

/** A row that is not played: "next" shows the letters being typed. */
export function idleRow(kind, letters = "") {
  const tiles = SLOTS.map((slot) => element("span", { class: "tile" }, letters[slot]));
  return element("div", { class: `row ${kind}`, "aria-hidden": "true" }, tiles);
}

export function legend(kind) {
  return kind.KEYED_MARKS.map((mark, key) => {
    const { colour, symbol, brief } = kind.look(mark);
    const sample = element("span", { class: `tile ${colour}`, "data-symbol": symbol }, `${key}`);
    return element("li", {}, sample, brief);
  });
}
