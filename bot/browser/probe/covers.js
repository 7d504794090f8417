// What lies over the board, found by hit-testing, and one try at getting past it.

const MOST_TRIES = 5;
const SAMPLES = [[0.5, 0.5], [0.5, 0.5], [0.1, 0.3], [0.9, 0.3], [0.1, 0.9], [0.9, 0.9]];
const ids = new WeakMap();
let lastId = 0;
let tries = new WeakMap();
let pressed = new WeakSet();
let anchors = []; // the parts of the first board, from its top left to its bottom right
let holder = null; // what holds them all. It outlives them on a page that redraws its tiles.

function anchorOn(parts) {
  anchors = parts;
  holder = parts.length ? holderOf(parts[0], parts.at(-1)) : null;
}

const isGivenUp = (cover) => tries.get(cover) >= MOST_TRIES;
const passes = () => config.passes.flatMap((pass) => all(pass))
  .filter((button) => isShown(button) && isSafe(button));

/** The whole of the thing that holds `element` and not the board. */
const apartFromBoard = (element) => lineageOf(element).findLast((up) => !holds(up, holder));

function layerOverBoard() {
  if (!holder) return null;
  const [first, last] = [anchors[0], anchors.at(-1)].map((part) => part.getBoundingClientRect());
  const [top, bottom] = [Math.max(first.top, 0), Math.min(last.bottom, innerHeight)];
  const hits = SAMPLES.map(([x, y]) =>
    elementAt(first.left + x * (last.right - first.left), top + y * (bottom - top)));
  const isPartOfBoard = (hit) => holds(hit, holder) || (holds(holder, hit) && textOf(hit).length < 12);
  const layers = hits.map((hit) => (!hit || isPartOfBoard(hit) ? null
    : holds(holder, hit) ? lineageOf(hit).findLast((up) => !anchors.some((a) => holds(up, a)))
      : apartFromBoard(hit)));
  const layer = layers.find((found) => found && layers.filter((l) => l === found).length > 1);
  if (!layer) return null;
  // A board may have layers of its own, which hold single letters or nothing.
  const isVeil = hits.some((hit) => hit?.getBoundingClientRect().width >= 0.9 * innerWidth);
  const speaks = /\p{L}{2}/u.test(textOf(layer)) || frameIn(layer);
  return isVeil || speaks ? layer : null;
}

function isOnScreen(element) {
  const box = element.getBoundingClientRect();
  const inside = box.right >= 0 && box.left < innerWidth && box.bottom >= 0 && box.top < innerHeight;
  return inside && isShown(element);
}

const frameIn = (root) => elementsIn(root).find((element) => element.localName === "iframe");

/** Known buttons that lead on, then layers from the top down, then whatever takes the keys. */
function covers() {
  const dialogs = all(config.dialog).filter((d) => isOnScreen(d) && !(holder && holds(d, holder)));
  const layer = layerOverBoard();
  const isMarked = layer && dialogs.some((dialog) => holds(layer, dialog));
  const thief = focusThief();
  return [...passes(), ...(layer && !isMarked ? [layer] : []), ...dialogs.reverse(), ...(thief ? [thief] : [])];
}

function describe(cover) {
  if (!cover) return null;
  if (!ids.has(cover)) ids.set(cover, ++lastId);
  return { id: ids.get(cover), label: tidy(cover.ariaLabel || textOf(cover) || cover.id).slice(0, 60) };
}

function pressNewWayPast(root, boldness) {
  const control = waysPast(root, boldness).find((way) => isEnabled(way) && !pressed.has(way));
  if (control) pressed.add(control);
  return Boolean(control) && click(control);
}

/** Returns false if there was nothing to press: Escape, or the cover's frame, is then worth a try. */
function dismiss(boldness) {
  const cover = covers().find((found) => !isGivenUp(found));
  if (!cover) return true;
  const attempt = (tries.get(cover) ?? 0) + 1;
  tries.set(cover, attempt);
  if (passes().includes(cover)) return !isEnabled(cover) || click(cover);
  if (attempt % 2 === 0) return false;
  if (pressNewWayPast(cover, boldness)) return true;
  // Many layers close on a click beside their card. An advert would take that for a visit.
  const backdrop = elementAt(3, innerHeight / 2);
  const isBare = backdrop && holds(cover, backdrop) && !backdrop.closest("a, iframe") && !ownText(backdrop);
  const isHarmless = isBare && !ASKS_FOR_A_YES.test(textOf(cover)) && !showsAdvert();
  if (isHarmless) click(backdrop);
  return false;
}

function showsAdvert() {
  const isWaiting = (way) => !isEnabled(way) || /^skip|^continue to/.test(labelsOf(way).at(-1));
  return [...passes(), ...waysPast(document.body, PROCEED)].some(isWaiting)
    || covers().some((cover) => /\badvertisement\b/i.test(`${cover.ariaLabel} ${textOf(cover)}`));
}
