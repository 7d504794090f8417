// A small chart of values over time.

import { svg } from "./dom.js";

const PLOT = { width: 340, height: 210, left: 34, right: 332, top: 8, bottom: 186 };
const MOST_RULES = 6;
const STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50];

const range = (values) => [Math.min(...values), Math.max(...values)];

/** Each line has a `place`, which colours it, and `points`: a `time`, its `name`, a `value` and a `title`. */
export function plot(lines, caption) {
  const all = lines.flatMap((line) => line.points);
  const [first, last] = range(all.map((point) => point.time));
  const [lowest, highest] = range(all.map((point) => point.value));
  const fits = (step) => (highest - lowest) / step < MOST_RULES - 1;
  const step = highest === lowest ? 1 : (STEPS.find(fits) ?? STEPS.at(-1));
  const high = Math.ceil(highest / step);
  const low = Math.min(high - 1, Math.floor(lowest / step));
  const nameOf = (time) => all.find((point) => point.time === time).name;
  const along = (time) => (last === first ? 0.5 : (time - first) / (last - first));
  const x = (time) => PLOT.left + along(time) * (PLOT.right - PLOT.left);
  const y = (value) =>
    PLOT.bottom - ((value / step - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);

  const rule = (level) => [
    svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(level), y2: y(level) }),
    label(level.toFixed(step < 1 ? 1 : 0), PLOT.left - 8, y(level) + 4, "end"),
  ];
  const dot = ({ time, name, value, title }) =>
    svg("circle", { cx: x(time), cy: y(value), r: 2.6 }, svg("title", {}, `${name}: ${title}`));
  const curve = ({ place, points }) => {
    const path = svg("polyline", {
      points: points.map(({ time, value }) => `${x(time)},${y(value)}`).join(" "),
    });
    return svg("g", { class: place }, path, points.map(dot));
  };
  const ends =
    last === first
      ? [[first, "middle"]]
      : [
          [first, "start"],
          [last, "end"],
        ];
  return svg(
    "svg",
    {
      class: "plot",
      viewBox: `0 0 ${PLOT.width} ${PLOT.height}`,
      role: "img",
      "aria-label": caption,
    },
    Array.from({ length: high - low + 1 }, (_, index) => rule((low + index) * step)),
    ends.map(([time, anchor]) => label(nameOf(time), x(time), PLOT.height - 5, anchor)),
    lines.map(curve),
  );
}
