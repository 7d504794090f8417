// Ask the solver, and show what it says.

import { byId, element, patch } from "./dom.js";

const SHOWN_FOR_EACH_OF_SEVERAL = 4;
let latest = null;
let asking = false;

/** One request at a time, and only the newest question gets its answer. */
export async function ask(question, onAnswer) {
  latest = { question, onAnswer };
  byId("advice").ariaBusy = "true";
  if (asking) return;
  asking = true;
  let asked, answer;
  while (asked !== latest) {
    asked = latest;
    answer = await post(asked.question);
  }
  asking = false;
  byId("advice").ariaBusy = "false";
  asked.onAnswer(answer);
}

async function post(question) {
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(question);
    return await (await fetch("/api/advice", { method: "POST", headers, body })).json();
  } catch {
    return { error: "The solver did not answer. Is `playdle serve` still running?" };
  }
}

const wordButton = (word) => element("button", { type: "button", "data-word": word }, word);

function suggestionTable(suggestions) {
  const heading = (text, title) => element("th", { scope: "col", title }, text);
  const headings = [
    heading("Word"),
    heading("Expected guesses", "Guesses still to play, this one included"),
    heading("Chance", "The chance that it is the answer"),
  ];
  const rows = suggestions.map(({ word, expected, chance }) => {
    const cells = [wordButton(word), expected, chance].map((cell) => element("td", {}, cell));
    return element("tr", { "data-word": word }, cells);
  });
  const head = element("thead", {}, element("tr", {}, headings));
  return element("table", {}, head, element("tbody", {}, rows));
}

function candidateList({ label, solved, count, words }, _, all) {
  const several = all.length > 1;
  const shown = several ? words.slice(0, SHOWN_FOR_EACH_OF_SEVERAL) : words;
  const left = `${count.toLocaleString("en")} ${count === 1 ? "candidate" : "candidates"}`;
  const order = count > shown.length ? ", likeliest first" : "";
  const title = [several && `${label} · `, solved ? "solved" : left + order];
  const items = shown.map((word) => (solved ? element("span", {}, word) : wordButton(word)));
  return element("div", {}, element("h3", {}, title), element("p", {}, items));
}

/** A row whose tiles nobody has set yet is no mistake, and no loss. */
export function showAnswer({ error, turn, outcome, status, suggestions, candidates }, isUnset) {
  const waiting = isUnset && Boolean(turn || outcome === "lost");
  byId("status").textContent = waiting ? "Set the tiles to your game's colours." : error ?? status;
  byId("status").className = error && !waiting ? "fault" : "";
  patch(byId("suggestions"), suggestions?.length ? [suggestionTable(suggestions)] : []);
  patch(byId("candidates"), candidates?.map(candidateList) ?? []);
}
