// What is on show stands in the address, as in #game=quordle&puzzle=1721, so that a reload or a link keeps it.

const pages = [...document.querySelectorAll("main")];
const drawers = {};
let drawn = null;

export const address = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A link to the address with these changes. One that is null or undefined is dropped. */
export function linkTo(changes) {
  const entries = Object.entries({ ...address(), ...changes });
  return `#${new URLSearchParams(entries.filter(([, value]) => value !== null && value !== undefined))}`;
}

export function go(changes) {
  location.replace(linkTo(changes));
  draw();
}

/** Have `drawer` called with the address whenever this page shows. */
export function follow(page, drawer) {
  drawers[page] = drawer;
  draw();
}

function draw() {
  drawn = location.hash;
  const shown = pages.find(({ id }) => id === address().page) ?? pages[0];
  for (const page of pages) page.hidden = page !== shown;
  for (const link of document.querySelectorAll("[data-page]")) {
    link.setAttribute("aria-current", link.dataset.page === shown.id && "page");
  }
  document.title = `playdle ${shown.id}`;
  drawers[shown.id]?.(address());
}

addEventListener("hashchange", () => location.hash === drawn || draw());
draw();

export const IS_SERVED = document.body.dataset.served === "true";
