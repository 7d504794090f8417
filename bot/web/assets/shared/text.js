// Numbers, lists and dates in words.

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
export const counted = (number) => number.toLocaleString("en");
export const plural = (count, one, many = `${one}s`) =>
  `${counted(count)} ${count === 1 ? one : many}`;
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export function signed(number) {
  const size = Math.abs(number).toFixed(2);
  return `${number < 0 && Number(size) ? "−" : "+"}${size}`;
}

// Dates are YYYY-MM-DD and are handled in UTC, so that the viewer's time zone moves no game.
export const DAY = 86_400_000;
export const isoDate = (time) => new Date(time).toISOString().slice(0, 10);
export const monthOf = (date) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
export const startOfMonth = (month) => Date.UTC(Math.floor(month / 12), month % 12);

const dateFormat = (options) => new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
const LONG_DATE = dateFormat({ day: "numeric", month: "short", year: "numeric" });
const MONTH_NAME = dateFormat({ month: "short", year: "numeric" });
export const longDate = (dateOrTime) => LONG_DATE.format(new Date(dateOrTime));
export const monthName = (month) => MONTH_NAME.format(startOfMonth(month));
