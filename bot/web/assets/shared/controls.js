// The headings, switches and menus that every page uses.

import { html } from "./dom.js";
import { capitalised } from "./text.js";

export const note = (...text) => html("p", { class: "note" }, text);
export const head = (title, ...rest) => html("div", { class: "head" }, html("h2", {}, title), rest);

/** Buttons of which one is on. */
export function switcher(label, options, chosen, choose, nameOf = capitalised) {
  const button = (option) =>
    html(
      "button",
      { "aria-pressed": option === chosen, onclick: () => choose(option) },
      nameOf(option),
    );
  return html("div", { class: "switch", role: "group", "aria-label": label }, options.map(button));
}

export function menu(label, options, chosen, choose, nameOf = capitalised) {
  const onchange = ({ target }) => choose(target.value);
  const items = options.map((value) => html("option", { value }, nameOf(value)));
  const select = html("select", { "aria-label": label, value: chosen, onchange }, items);
  return html("label", {}, html("span", {}, label), select);
}

/** The mode that has this game and name, or else the nearest that `modes` has. */
export function findMode(modes, game, name) {
  const ofGame = modes.filter((mode) => mode.game === game);
  return ofGame.find((mode) => mode.name === name) ?? ofGame[0] ?? modes[0];
}

/** A switch of games and a menu of modes. `choose` gets the game, and a mode's name if one was picked. */
export function modePicker(modes, { game, name }, choose) {
  const games = [...new Set(modes.map((mode) => mode.game))];
  const names = modes.filter((mode) => mode.game === game).map((mode) => mode.name);
  return [
    switcher("Game", games, game, choose),
    menu("Mode", names, name, (name) => choose(game, name)),
  ];
}

/** Two buttons that call `move` with -1 or 1. One that cannot move stays focusable. */
export function arrows([back, forward], canMove, move) {
  const button = (label, sign, by) => {
    const onclick = () => canMove(by) && move(by);
    return html("button", { "aria-label": label, "aria-disabled": !canMove(by), onclick }, sign);
  };
  return html("div", { class: "arrows" }, button(back, "‹", -1), button(forward, "›", 1));
}

/** `columns` maps each heading to its explanation, if it needs one. A row is its cells, or a `tr`. */
export function table(columns, rows) {
  const headings = Object.entries(columns).map(([name, title]) =>
    html("th", { scope: "col", title }, name),
  );
  const body = rows.map((row) => (Array.isArray(row) ? tableRow(row) : row));
  return html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, body));
}

export const tableRow = (cells, attributes = {}) =>
  html(
    "tr",
    attributes,
    cells.map((cell) => html("td", {}, cell)),
  );

/** Large numbers, each over its name. */
export function figures(values) {
  const figure = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl", { class: "figures" }, Object.entries(values).map(figure));
}
