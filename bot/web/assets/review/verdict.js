// A review: the board, and each turn's skill and luck beside the bot's choice.

import { PALETTES } from "../shared/colours.js";
import { figures, head, note, table, tableRow } from "../shared/controls.js";
import { html, show } from "../shared/dom.js";
import { drawPlayed, stepper } from "../shared/played.js";
import { resultOf } from "../shared/results.js";
import { capitalised, counted, longDate, signed } from "../shared/text.js";
import { legend } from "../shared/tiles.js";

const COLUMNS = {
  Played: null,
  Left: "The words that still fit after it, over all the answers",
  "The bot's": "The word that the bot would have played",
  Skill: null,
  Luck: null,
};
const MEANINGS =
  "Skill is 100 for a word as good as the bot's. Luck is the guesses that the colours saved, " +
  "against what the word could expect. Left counts the words that still fit.";

/** An arrow key in the menu of games must not give away today's answer. */
export function drawCover(onclick) {
  show(
    "verdict",
    head("Skill and luck"),
    note("This puzzle is still being played, and a review shows its answer."),
    html("button", { class: "action", onclick }, "Show the review"),
  );
}

export function drawVerdict(review, step = review?.count) {
  if (!review)
    return show(
      "verdict",
      head("Skill and luck"),
      note("Each turn is set against the word that the bot would have played. ", MEANINGS),
    );
  const { mode, title, date, name, answers, verdicts, count } = review;
  const word = (text) => html("span", { class: "word" }, text);
  function line({ guess, candidates_after: left, best, skill, luck }, turn) {
    const total = counted(left.reduce((sum, each) => sum + each));
    const meter = html("span", { class: "meter", "--share": skill / 100 }, skill);
    const chance = html(
      "span",
      { class: luck > 0.005 ? "lucky" : luck < -0.005 ? "fault" : null },
      signed(luck ?? 0),
    );
    const cells = best ? [word(best), meter, chance] : ["given", "", ""];
    return tableRow([word(guess), total, ...cells], {
      "aria-current": turn + 1 === step,
      onclick: () => drawVerdict(review, turn + 1),
    });
  }
  show(
    "verdict",
    head([title, date && longDate(date), name].filter(Boolean).join(" · ")),
    figures({
      Result: capitalised(resultOf(review)),
      Skill: review.skill.toFixed(0),
      Luck: signed(review.luck),
    }),
    table(COLUMNS, verdicts.map(line)),
    note(MEANINGS),
    stepper(step, count, (to) => drawVerdict(review, to)),
    drawPlayed(mode, review, step),
    answers.length > 0 &&
      note(`${answers.length > 1 ? "Answers" : "Answer"}: ${answers.join(" ").toUpperCase()}`),
    legend(PALETTES[mode.kind]),
  );
}
