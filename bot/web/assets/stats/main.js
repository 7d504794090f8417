// Which mode, players and puzzle are on show.

import { follow, go } from "../shared/address.js";
import { findMode, head, menu, modePicker } from "../shared/controls.js";
import { html, readBlock, show } from "../shared/dom.js";
import { drawCalendar } from "./calendar.js";
import { gamesOf, puzzlesOf } from "./games.js";
import { drawReplay } from "./replay.js";
import { drawDistribution, drawSummary, drawVersus } from "./summary.js";
import { drawTrend } from "./trend.js";

const { today, isFiltered, modes } = readBlock("overview");
const NO_PUZZLE = { puzzle: null, month: null };
let drawn = {};

/** The chosen player, beside the chosen rival or else the bot. */
function sidesOf(mode, address) {
  const first = mode.stats.find(({ player }) => player === address.player) ?? mode.stats[0];
  const others = mode.stats.filter((stats) => stats !== first);
  const second =
    others.find(({ player }) => player === address.beside) ??
    others.find(({ isBot }) => isBot) ??
    others[0];
  return [{ ...first, place: "first" }, ...(second ? [{ ...second, place: "second" }] : [])];
}

function drawPicker(mode, [first, second]) {
  const names = new Map(mode.stats.map(({ player, name }) => [player, name]));
  const players = [...names.keys()];
  const pick = (label, options, chosen, field) =>
    options.length > 1 &&
    menu(
      label,
      options,
      chosen.player,
      (id) => go({ [field]: id }),
      (id) => names.get(id),
    );
  show(
    "stats-picker",
    modePicker(modes, mode, (game, name) => go({ game, mode: name, ...NO_PUZZLE })),
    pick("Player", players, first, "player"),
    pick(
      "Beside",
      players.filter((id) => id !== first.player),
      second,
      "beside",
    ),
  );
}

function draw(address) {
  const mode = findMode(modes, address.game, address.mode ?? "daily");
  const sides = sidesOf(mode, address);
  mode.puzzles ??= puzzlesOf(mode);
  // Choosing a day leaves the figures as they are.
  const key = JSON.stringify([mode.game, mode.name, sides.map(({ player }) => player)]);
  if (key !== drawn.key) {
    const puzzles = mode.puzzles.filter(({ games }) =>
      sides.some(({ player }) => games.has(player)),
    );
    drawn = { key, puzzles, games: sides.map((side) => gamesOf(puzzles, side)) };
    drawPicker(mode, sides);
    drawSummary(sides);
    drawDistribution(sides);
    drawTrend(sides, drawn.games);
    drawVersus(sides.find(({ isBot }) => !isBot), mode);
  }
  const { puzzles, games } = drawn;
  const chosen = (key) => puzzles.find((puzzle) => puzzle.key === key);
  const puzzle = chosen(address.puzzle) ?? chosen(games[0].at(-1).key);
  const view = { mode, sides, puzzles, puzzle, today, games: games[0], month: address.month };
  drawCalendar(view);
  drawReplay(view);
}

function drawNothing() {
  const code = (text) => html("code", {}, text);
  const ways = [
    "Let the bot play with ",
    code("playdle play"),
    ", store a board of yours with ",
    code("playdle scrape"),
  ];
  const hint = isFiltered
    ? "This page was written with a filter that no game in the history passes."
    : [ways, ", or give a chat or your share texts to ", code("playdle import"), "."];
  show("no-stats", head(isFiltered ? "No game matches" : "No games yet"), html("p", {}, hint));
}

follow("stats", modes.length ? draw : drawNothing);
