// The headline figures, the distribution, and a person against the bot.

import { IS_SERVED } from "../shared/address.js";
import { figures, head, note } from "../shared/controls.js";
import { html, show } from "../shared/dom.js";
import { meanGuesses, winRate } from "../shared/results.js";
import { counted, plural } from "../shared/text.js";
import { who } from "./games.js";

export const sidesLegend = (sides) =>
  sides.map((side) => html("span", { class: "note" }, who(side)));

export function drawSummary(sides) {
  const card = (side) =>
    html(
      "section",
      { class: `card ${side.place}` },
      html("h2", {}, who(side)),
      figures({
        Played: counted(side.played),
        Won: winRate(side),
        Mean: meanGuesses(side),
        // Replayed games make no streak.
        ...(side.player !== "replay" && {
          Streak: counted(side.current_streak),
          Longest: counted(side.longest_streak),
        }),
      }),
    );
  show("summary", sides.map(card));
}

export function drawDistribution(sides) {
  const counts = new Set(sides.flatMap((side) => Object.keys(side.distribution)));
  const labels = [...[...counts].sort((a, b) => a - b), "Lost"];
  const games = (side, label) => (label === "Lost" ? side.lost : (side.distribution[label] ?? 0));
  // Bars are shares of each player's own games, so a long history does not dwarf a short one.
  const share = (side, label) => games(side, label) / side.played;
  const widest = Math.max(...sides.flatMap((side) => labels.map((label) => share(side, label))));
  const bar = (side, label) =>
    html(
      "div",
      {
        class: `count ${side.place}`,
        "--share": share(side, label) / widest,
        title: `${side.name}: ${(100 * share(side, label)).toFixed(1)}% of games`,
      },
      games(side, label) > 0 && counted(games(side, label)),
    );
  const rows = labels.map((label) => [
    html("span", { class: "note" }, label),
    html(
      "div",
      {},
      sides.map((side) => bar(side, label)),
    ),
  ]);
  show(
    "distribution",
    head("Guesses", sidesLegend(sides)),
    html("div", { class: "counts" }, rows),
    sides.length > 1 && note("A bar's length is its share of that player's games."),
  );
}

export function drawVersus(person, mode) {
  const title = head("Against the bot");
  const record = person?.against_bot;
  if (!record) {
    const remedy = [" For past days, run ", html("code", {}, "playdle replay"), "."];
    return show(
      "versus",
      title,
      note(
        `${person?.name ?? "People"} and the bot have no puzzle in common here.`,
        IS_SERVED && person && mode.dated && remedy,
      ),
    );
  }
  const parts = [
    { place: person.place, name: `${person.name} did better`, count: record.better },
    { place: "level", name: "Level", count: record.level },
    {
      place: person.place === "first" ? "second" : "first",
      name: "The bot did better",
      count: record.worse,
    },
  ];
  const share = ({ place, count }) => count > 0 && html("div", { class: place, "--share": count });
  const tally = (part) =>
    html("div", { class: "tally" }, who(part), html("strong", {}, counted(part.count)));
  const gap = record.extra_guesses;
  const margin = gap
    ? `${Math.abs(gap).toFixed(2)} guesses a puzzle ${gap > 0 ? "more" : "fewer"} than`
    : "as many guesses as";
  show(
    "versus",
    title,
    html("div", { class: "split" }, parts.map(share)),
    html("div", {}, parts.map(tally)),
    note(
      `On ${plural(record.puzzles, "shared puzzle")}: ${margin} the bot. A loss counts one guess more than a game allows.`,
    ),
  );
}
