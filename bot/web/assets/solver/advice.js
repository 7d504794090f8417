// The top words and the candidates left.

import { head, note, table, tableRow } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { plural } from "../shared/text.js";

const SHOWN_FOR_EACH_OF_SEVERAL = 4;
const TOP_WORDS_IN_DOCK = 3;
const COLUMNS = {
  Word: null,
  "Expected guesses": "Guesses still to play, this one included",
  Chance: "The chance that it is the answer",
};

/** `play(word)` gives the handler for a click on that word. */
export function adviceCard({ suggestions = [], contender, candidates = [], notice }, play) {
  const suggestionRow = ({ word, expected, chance }) =>
    tableRow([html("button", { class: "word" }, word), expected, chance], { onclick: play(word) });
  const chip = (word) => html("button", { class: "chip", onclick: play(word) }, word);
  const contenderLine = () => [
    "Best word that could be the answer: ",
    chip(contender.word),
    ` ${contender.chance}`,
  ];

  function candidateList({ label, solved, count, words }) {
    const isAlone = candidates.length === 1;
    const shown = isAlone ? words : words.slice(0, SHOWN_FOR_EACH_OF_SEVERAL);
    const left = plural(count, "candidate") + (count > shown.length ? ", likeliest first" : "");
    const title = html(
      "h3",
      {},
      !isAlone && `${label} · `,
      solved ? `solved: ${words[0].toUpperCase()}` : left,
    );
    return html("div", {}, title, !solved && html("div", { class: "chips" }, shown.map(chip)));
  }

  const isListed = suggestions.some(({ word }) => word === contender?.word);
  const isEmpty = !suggestions.length && !candidates.length;
  return [
    head("Suggestions"),
    html(
      "div",
      { id: "suggestions" },
      suggestions.length > 0 && table(COLUMNS, suggestions.map(suggestionRow)),
    ),
    contender && !isListed && html("p", { id: "contender", class: "note" }, contenderLine()),
    html("div", { id: "candidates" }, candidates.map(candidateList)),
    isEmpty && note("They show once every row has colours that fit."),
    notice && html("p", { id: "notice", class: "note caution" }, notice),
  ];
}

/** The same advice in brief, for a screen too narrow to show the card beside the boards. */
export function topWords({ suggestions = [], contender }, play) {
  const words = suggestions.slice(0, TOP_WORDS_IN_DOCK);
  if (contender && !words.some(({ word }) => word === contender.word))
    words.splice(TOP_WORDS_IN_DOCK - 1, 1, contender);
  const button = ({ word, chance }, place) =>
    html(
      "button",
      { class: place ? "action top" : "action top primary", onclick: play(word) },
      html("span", { class: "word" }, word),
      html("small", {}, `${chance} chance`),
    );
  return words.map(button);
}
