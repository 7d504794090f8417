// The pills. The spec follows from which are on, never from the order of the clicks.

import { head, menu, note } from "../shared/controls.js";
import { html, readBlock } from "../shared/dom.js";

const DEFAULT = "best";
const STRATEGIES = readBlock("strategies");

export const defaultChoice = () => ({ on: [DEFAULT], policy: "" });

const offered = (mode, ...roles) =>
  STRATEGIES.filter(({ role, kinds }) => roles.includes(role) && kinds.includes(mode.kind));

export function specOf({ mode, choice }) {
  const chosen = (role) =>
    offered(mode, role)
      .map(({ name }) => name)
      .filter((name) => choice.on.includes(name));
  const rankers = chosen("ranker");
  const core = rankers.length > 1 ? `chain{${rankers}}` : (rankers[0] ?? DEFAULT);
  const wrappers = [...chosen("wrapper"), choice.policy].filter(Boolean);
  return wrappers.reduce((spec, name) => `${name}{${spec}}`, core);
}

/** `choose` gets the parts of the choice that changed. */
export function strategyPicker({ mode, choice }, choose) {
  function pill({ name, role, about }) {
    const isOn = choice.on.includes(name);
    const on = isOn ? choice.on.filter((other) => other !== name) : [...choice.on, name];
    const attributes = { class: role, title: about, "data-pill": name, "aria-pressed": isOn };
    return html("button", { ...attributes, onclick: () => choose({ on }) }, name);
  }
  const policies = mode.words > 1 ? offered(mode, "policy").map(({ name }) => name) : [];
  const nameOf = (policy) => policy || "the strategy's choice";
  return [
    head("Strategy"),
    note("Turn on several, and the word that they rank highest together wins."),
    html("div", { class: "pills" }, offered(mode, "ranker", "wrapper").map(pill)),
    policies.length > 0 &&
      menu(
        "Board to play",
        ["", ...policies],
        choice.policy,
        (policy) => choose({ policy }),
        nameOf,
      ),
  ];
}
