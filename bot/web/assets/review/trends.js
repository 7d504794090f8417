// One player's skill and luck, month by month.

import { head, menu, note } from "../shared/controls.js";
import { html, show } from "../shared/dom.js";
import { plot } from "../shared/plot.js";
import { post } from "../shared/server.js";
import { monthName, monthOf, plural, signed, startOfMonth } from "../shared/text.js";

const answers = new Map(); // by game
let newest = null;

function chart(trend, field, place, format) {
  const point = (each) => {
    const month = monthOf(each.month);
    const title = `${format(each[field])} in ${plural(each.games, "game")}`;
    return { time: startOfMonth(month), name: monthName(month), value: each[field], title };
  };
  const caption = `Mean ${field} by month: ${format(trend[field])} over ${plural(trend.games, "game")}`;
  return [html("h3", {}, caption), plot([{ place, points: trend.months.map(point) }], caption)];
}

export async function drawTrends(mode, player) {
  newest = mode;
  if (!answers.has(mode.game))
    answers.set(mode.game, post("/api/review/trends", { game: mode.game }));
  const { trends = [], unrated, error } = await answers.get(mode.game);
  if (mode !== newest) return;
  const byPlayer = new Map(
    trends.filter((each) => each.mode === mode.name).map((each) => [each.player, each]),
  );
  const trend = byPlayer.get(player) ?? [...byPlayer.values()][0];
  const nameOf = (id) => byPlayer.get(id).name;
  show(
    "form-over-time",
    (trend || unrated > 0 || error) &&
      head(
        "Over time",
        trend &&
          menu("Player", [...byPlayer.keys()], trend.player, (id) => drawTrends(mode, id), nameOf),
      ),
    trend && [
      chart(trend, "skill", "first", (skill) => skill.toFixed(0)),
      chart(trend, "luck", "second", signed),
    ],
    unrated > 0 &&
      note(
        `To rate ${plural(unrated, "stored game")}, run `,
        html("code", {}, `playdle review ${mode.game} --trend`),
        " and reload.",
      ),
    error && note(error),
  );
}
