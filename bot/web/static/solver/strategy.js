// The pills. The spec follows from which are on, never from the order of the clicks.

import { byId } from "./dom.js";

const DEFAULT = "best";
const pills = [...document.querySelectorAll("[data-pill]")];
const fits = (pill, game) => pill.dataset.games.split(" ").includes(game);

export const defaultChoice = () => ({ on: [DEFAULT], policy: "" });

export function toggle(choice, name) {
  choice.on = choice.on.includes(name) ? choice.on.filter((n) => n !== name) : [...choice.on, name];
}

export function specOf(choice, game) {
  const namesOf = (role) =>
    pills
      .filter((pill) => pill.dataset.role === role && fits(pill, game))
      .map((pill) => pill.dataset.pill)
      .filter((name) => choice.on.includes(name));
  const rankers = namesOf("ranker");
  const core = rankers.length > 1 ? `chain{${rankers}}` : rankers[0] ?? DEFAULT;
  const wrappers = [...namesOf("wrapper"), choice.policy].filter(Boolean);
  return wrappers.reduce((spec, name) => `${name}{${spec}}`, core);
}

export function showChoice(choice, game) {
  for (const pill of pills) {
    pill.hidden = !fits(pill, game);
    pill.ariaPressed = String(choice.on.includes(pill.dataset.pill));
  }
  byId("policy-field").hidden = game !== "quordle";
  byId("policy").value = choice.policy;
}

export function commandOf({ game, mode, strategy, turns }) {
  const options = [
    mode !== "daily" && `--mode ${mode}`,
    strategy !== DEFAULT && `--strategy "${strategy}"`,
  ];
  const quoted = turns.map((turn) => (turn.includes(" ") ? `"${turn}"` : turn));
  return ["playdle suggest", game, ...quoted, ...options].filter(Boolean).join(" ");
}
