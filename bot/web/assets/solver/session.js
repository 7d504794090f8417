// The games in progress, one of each. They last as long as the tab.

import { findMode } from "../shared/controls.js";
import { readBlock } from "../shared/dom.js";
import { Refusal, rulesOf } from "./game.js";
import { defaultChoice } from "./strategy.js";

const KEY = "playdle-solver-3";
export const MODES = readBlock("modes");
const saved = JSON.parse(sessionStorage.getItem(KEY)) ?? { shown: null, games: {} };
const listeners = [];

/** `refusal` says why the latest action changed nothing. */
export const session = { game: null, refusal: null };
export const onChange = (listener) => listeners.push(listener);

/** Show a game, in the mode that it last had unless one is named. Its turns stay as they are. */
export function openGame(name = saved.shown, modeName = saved.games[name]?.mode.name) {
  const mode = findMode(MODES, name, modeName);
  // The server may have been restarted with another number of boards for one of the user's own games.
  const fits = ({ lines }) => lines.length === rulesOf({ mode }).lineCount(mode);
  if (!saved.games[mode.game]?.turns.every(fits)) {
    saved.games[mode.game] = { turns: [], cleared: [], choice: defaultChoice() };
  }
  saved.shown = mode.game;
  session.game = Object.assign(saved.games[mode.game], { mode, layout: null });
  change();
}

/** Do all of `action` to a game, or none of it if it is refused. Returns whether it was done. */
export function change(action = () => {}, game = session.game) {
  const before = structuredClone(game.turns);
  session.refusal = null;
  try {
    action(game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    game.turns = before;
    session.refusal = error.message;
  }
  sessionStorage.setItem(KEY, JSON.stringify(saved));
  for (const listener of listeners) listener();
  return !session.refusal;
}
