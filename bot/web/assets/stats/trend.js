// Mean guesses over time.

import { head, note } from "../shared/controls.js";
import { show } from "../shared/dom.js";
import { plot } from "../shared/plot.js";
import { DAY, isoDate, longDate, monthName, monthOf, plural, startOfMonth } from "../shared/text.js";
import { sidesLegend } from "./summary.js";

const MOST_POINTS = 30;
const monthsFrom = (date, size) => startOfMonth(monthOf(date) - (monthOf(date) % size));
const mondayOf = (date) => Date.parse(date) - ((new Date(date).getUTCDay() + 6) % 7) * DAY;
const monthAt = (time) => monthName(monthOf(isoDate(time)));
const PERIODS = [
  { name: "day", days: 1, start: Date.parse, label: longDate },
  { name: "week", days: 7, start: mondayOf, label: (time) => `Week of ${longDate(time)}` },
  { name: "month", days: 30, start: (date) => monthsFrom(date, 1), label: monthAt },
  { name: "quarter", days: 91, start: (date) => monthsFrom(date, 3), label: (time) => `From ${monthAt(time)}` },
  { name: "year", days: 365, start: (date) => monthsFrom(date, 12), label: (time) => isoDate(time).slice(0, 4) },
];

function meansOf(wins, period) {
  const counts = new Map();
  for (const { date, count } of wins) {
    const time = period.start(date);
    (counts.get(time) ?? counts.set(time, []).get(time)).push(count);
  }
  return [...counts].map(([time, each]) => {
    const value = each.reduce((sum, count) => sum + count) / each.length;
    return {
      time,
      name: period.label(time),
      value,
      title: `${value.toFixed(2)} in ${plural(each.length, "win")}`,
    };
  });
}

/** `games` holds each side's games, oldest first. */
export function drawTrend(sides, games) {
  const wins = games.map((each) => each.filter(({ won, date }) => won && date));
  const ends = wins
    .flatMap((each) => (each.length ? [each[0], each.at(-1)] : []))
    .map(({ date }) => Date.parse(date));
  if (!ends.length) return show("trend", head("Trend"), note("No win with a date yet."));
  const days = (Math.max(...ends) - Math.min(...ends)) / DAY;
  const period = PERIODS.find((each) => days / each.days <= MOST_POINTS) ?? PERIODS.at(-1);
  const lines = sides.map(({ place }, index) => ({ place, points: meansOf(wins[index], period) }));
  const caption = `Mean guesses in a win, by ${period.name}. Lower is better.`;
  show("trend", head("Trend", sidesLegend(sides)), plot(lines, caption), note(caption));
}
