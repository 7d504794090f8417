// The page's games.

import { html, readBlock } from "../shared/dom.js";

/** A side is one of the two players on show: their figures, and "first" or "second" as its `place`. */
export const who = ({ name, place }) =>
  html("span", { class: `who ${place}` }, html("bdi", {}, name));

function unseal(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** The words of a current puzzle come sealed, or not at all. */
function unpack([key, id, player, score, words]) {
  const [mode, number, date, outcome, count, isArchive, squares, strategy, seconds] = score;
  const isSealed = typeof words === "string";
  const [turns, answers] = isSealed ? unseal(words) : (words ?? []);
  const result = {
    won: outcome === "won",
    count,
    squares,
    turns,
    answers,
    isSealed,
    isWithheld: !words,
  };
  return { key, id, player, mode, number, date, isArchive, strategy, seconds, ...result };
}

/** A mode's puzzles, oldest first, each with the game that counts for each player. */
export function puzzlesOf(mode) {
  const bots = new Set(mode.stats.filter(({ isBot }) => isBot).map(({ player }) => player));
  const puzzles = new Map();
  for (const game of readBlock(`games/${mode.game}/${mode.name}`).map(unpack)) {
    const { key, number, player } = game;
    if (!puzzles.has(key)) puzzles.set(key, { key, number, games: new Map() });
    const { games } = puzzles.get(key);
    const first = games.get(player);
    const givesWay =
      first && (bots.has(player) ? first.mode !== mode.name : first.isArchive > game.isArchive);
    if (!first || givesWay) games.set(player, game);
  }
  return [...puzzles.values()];
}

export const gamesOf = (puzzles, { player }) =>
  puzzles.flatMap(({ games }) => games.get(player) ?? []);
