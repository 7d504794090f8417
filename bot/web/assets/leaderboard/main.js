// Which mode and span are on show.

import { IS_SERVED, follow, go } from "../shared/address.js";
import { findMode, head, menu, modePicker } from "../shared/controls.js";
import { byId, html, readBlock, show } from "../shared/dom.js";
import { headToHead, standings } from "./tables.js";

const CHOSEN = "Chosen dates";
const query = new URLSearchParams(location.search);
const { spans, boards, isFiltered } = readBlock("leaderboards");
// The first span holds all the others.
const modes = boards
  .filter(({ span }) => span === spans[0])
  .map(({ game, mode }) => ({ game, name: mode }));
// The server can rank any span. A written file has only those that it was given.
const offered = IS_SERVED ? [...new Set([...spans, CHOSEN])] : spans;
const usual = spans.includes(CHOSEN) ? CHOSEN : spans[0];

function dateFields() {
  const field = (name, label) =>
    html(
      "label",
      {},
      label,
      html("input", { type: "date", id: `${name}-date`, value: query.get(name) ?? "" }),
    );
  const onclick = () => {
    for (const name of ["from", "to"]) query.set(name, byId(`${name}-date`).value);
    go({ span: CHOSEN });
    location.search = query;
  };
  return [
    field("from", "From"),
    field("to", "To"),
    html("button", { class: "action", onclick }, "Show"),
  ];
}

function nobody(isBounded, span) {
  if (span === CHOSEN && query.get("to") && query.get("from") > query.get("to"))
    return head("The first date is after the second");
  const hint = [
    "A leaderboard ranks people's daily results. Bring a group chat with ",
    html("code", {}, "playdle import"),
    ".",
  ];
  return [
    head(isBounded ? "Nobody played in this span" : "No results to rank yet"),
    !isBounded && html("p", {}, hint),
  ];
}

function draw(address) {
  const mode = findMode(modes, address.game, address.mode ?? "daily");
  const span = offered.includes(address.span) ? address.span : usual;
  const ranked = spans.includes(span) ? span : spans[0];
  const board = boards.find(
    (each) => each.span === ranked && each.game === mode.game && each.mode === mode.name,
  );
  show(
    "leaderboard-picker",
    mode &&
      modePicker(modes, mode, (game, name) => go({ game, mode: name, puzzle: null, month: null })),
    mode && menu("Span", offered, span, (span) => go({ span })),
  );
  show("any-span", IS_SERVED && mode && span === CHOSEN && dateFields());
  show("standings", board ? standings(board) : nobody(mode || isFiltered, span));
  show("head-to-head", board?.players.length > 1 && headToHead(board, address.player));
}

follow("leaderboard", draw);
