// The ranking, and one player's record against each of the others.

import { IS_SERVED, go, linkTo } from "../shared/address.js";
import { head, menu, note, table, tableRow } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { meanGuesses, winRate } from "../shared/results.js";
import { counted, longDate, plural, signed } from "../shared/text.js";

const FIGURES = [
  ["Played", null, (row) => counted(row.played)],
  ["Won", null, winRate],
  ["Mean", "Guesses in a won game", meanGuesses],
  ["Streak", null, (row) => counted(row.current_streak)],
  ["Longest", "The longest streak", (row) => counted(row.longest_streak)],
  [
    "Outright",
    "Puzzles won in fewer guesses than everyone else",
    (row) => counted(row.won_outright),
  ],
  [
    "Vs bot",
    "Guesses a puzzle more than the bot's",
    ({ against_bot: record }) => (record ? signed(record.extra_guesses) : "–"),
  ],
];

export function standings({ game, mode, from, to, puzzles, rule, players }) {
  const most = Math.max(1, players[0].points);
  function line(row) {
    const href =
      (IS_SERVED ? "/stats" : "") +
      linkTo({
        page: IS_SERVED ? null : "stats",
        game,
        mode,
        player: row.player,
        puzzle: null,
        month: null,
      });
    const name = [
      html("a", { href }, html("bdi", {}, row.name)),
      html("div", { class: "lead", "--share": row.points / most }),
    ];
    // On a phone the headings are out of sight, so each figure carries its name.
    const named = ([label, , text]) => html("span", { "data-label": label }, text(row));
    const rank = html("span", { class: "rank", "data-rank": row.rank }, row.rank);
    return tableRow([
      rank,
      name,
      html("strong", { "data-label": "Points" }, counted(row.points)),
      ...FIGURES.map(named),
    ]);
  }
  const columns = { "#": "Rank", Player: null, Points: null, ...Object.fromEntries(FIGURES) };
  const dates = from === to ? longDate(from) : `${longDate(from)} to ${longDate(to)}`;
  return [
    head("Leaderboard", note(`${plural(puzzles, "puzzle")}, ${dates}`)),
    table(columns, players.map(line)),
    note(
      rule,
      " Outright counts the puzzles won in fewer guesses than everyone else. Vs bot is the extra guesses a puzzle.",
    ),
  ];
}

export function headToHead({ players }, chosen) {
  const rivals = new Map(
    players.filter((row) => row.head_to_head.length).map((row) => [row.player, row]),
  );
  if (!rivals.size) return null;
  const { player, head_to_head: records } = rivals.get(chosen) ?? [...rivals.values()][0];
  const nameOf = (id) => rivals.get(id).name;
  const line = ([rival, { better, level, worse }]) => {
    const parts = Object.entries({ better, level, worse }).map(([name, count]) =>
      html("div", { class: name, "--share": count }),
    );
    return [
      [html("bdi", {}, nameOf(rival)), html("div", { class: "record" }, parts)],
      ...[better, level, worse].map(counted),
    ];
  };
  return [
    head(
      "Head to head",
      menu("For", [...rivals.keys()], player, (player) => go({ player }), nameOf),
    ),
    table(
      { Against: null, Better: "Took fewer guesses", Level: null, Worse: "Took more guesses" },
      records.map(line),
    ),
  ];
}
