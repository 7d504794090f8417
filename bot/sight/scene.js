// All that a player can see of a game: each box that could be a tile, and the page's short texts.

const SMALLEST_TILE = 8;
const LARGEST_TILE = 220;
const LARGEST_KEY = 80; // A box this small is one thing, however many patches it has.
const OUT_OF_REACH = -8000; // Boards may slide off to the left. What lies further is put away.
const LONGEST_NOTICE = 80;

/** With `nested`, a small box inside a large one stays a tile of its own. */
function scene({ area, nested }) {
  const tiles = [];
  const texts = new Set();
  let panes = 0;
  let climb = 0; // how far up the tree the walk has been since the last tile

  /** Returns whether the element holds nothing but single characters. */
  function visit(element, depth, pane, shift) {
    if (UNDRAWN.has(element.localName)) return true;
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (style.display === "none" || (box.width <= 1 && style.overflow === "hidden")) return true;
    const isMoving = style.opacity === "0" && element.getAnimations().length;
    if (style.opacity === "0" && !isMoving) return true;
    if (isPane(element, style)) pane = ++panes;
    if (style.position === "sticky") shift += stickyShift(element, box);
    const isVisible = style.visibility === "visible" && box.right + scrollX > OUT_OF_REACH;
    const [first, climbBefore] = [tiles.length, Math.min(climb, depth)];
    const text = isVisible ? ownText(element) || tidy(element.localName === "input" && element.value) : "";
    if (text.length > 1 && text.length <= LONGEST_NOTICE) texts.add(text);
    let isPlain = [...text].length <= 1;
    climb = climbBefore;
    const isIcon = element.localName === "svg" && box.width <= LARGEST_KEY;
    for (const node of isIcon ? [] : nodesIn(element)) {
      if (node instanceof Element) isPlain = visit(node, depth + 1, pane, shift) && isPlain;
    }
    const [width, height] = sizeOf(element, box);
    const [short, long] = [Math.min(width, height), Math.max(width, height)];
    const isTile = isVisible && isPlain && short >= SMALLEST_TILE && long <= Math.min(LARGEST_TILE, 8 * short);
    if (isTile && (tiles.length - first < 5 || long <= LARGEST_KEY)) {
      const inner = tiles.splice(first);
      if (nested) tiles.push(...inner.filter((tile) => tile.height < height / 2.5));
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 + shift];
      tiles.push({ element, x, y, width, height, depth: climbBefore, pane });
    }
    climb = tiles.at(-1)?.element === element ? depth : Math.min(climb, depth);
    return isPlain;
  }

  if (document.body) visit(document.body, 0, 0, 0);
  const backdrops = new Map();
  const motion = motionOf(tiles);
  const isInArea = ({ x, y }) => area && area[0] < x && x < area[2] && area[1] < y && y < area[3];
  const anchors = tiles.filter(isInArea).sort((a, b) => a.x + a.y - b.x - b.y).map((t) => t.element);
  const described = tiles.map(({ element, x, y, width, height, depth, pane }) => {
    const { letter, fill, surface, isLoading } = paintOf(element, backdrops);
    const place = [x, y, width, height].map(Math.round);
    return [...place, letter, fill, surface, isLoading ? 2 : motion.get(element) ?? 0, depth, pane, pictureName(element)];
  });
  return { anchors, drawn: { tiles: described, texts: [...texts] } };
}

/** What floats or scrolls on its own can share its place on the screen with other things. */
function isPane(element, style) {
  const scrolls = /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1;
  return style.position === "fixed" || (scrolls && element.clientHeight > LARGEST_KEY);
}

/** How far an element that sticks to the foot of its pane is from its own place. */
function stickyShift(element, box) {
  let before = element.previousElementSibling;
  while (before && getComputedStyle(before).position === "sticky") before = before.previousElementSibling;
  return before ? Math.max(0, before.getBoundingClientRect().bottom - box.top) : 0;
}

/**
 * 1 for a tile that moves, and 2 for one whose colour is changing. A blinking cursor is neither,
 * nor is a plain fade, which tells at its start where it will end.
 */
function motionOf(tiles) {
  const motion = new Map();
  const isTile = new Set(tiles.map((tile) => tile.element));
  const roots = new Set(tiles.flatMap(({ element }) => [element.getRootNode(), element.shadowRoot ?? document]));
  fadesTo.clear();
  for (const { effect, playState, transitionProperty } of [...roots].flatMap((root) => root.getAnimations())) {
    if (playState !== "running" || effect.getComputedTiming().endTime === Infinity) continue;
    if (/color$|shadow$/.test(transitionProperty) && !effect.pseudoElement) {
      const { backgroundColor } = effect.getKeyframes().at(-1);
      if (backgroundColor) fadesTo.set(effect.target, backgroundColor);
      continue;
    }
    const repaints = effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => /^(background|opacity)/.test(name)));
    const tile = lineageOf(effect.target).find((up) => isTile.has(up));
    if (tile) motion.set(tile, Math.max(motion.get(tile) ?? 0, repaints ? 2 : 1));
  }
  return motion;
}

/** A letter may be a picture, which is then named for it. */
function pictureName(element) {
  const picture = element.localName === "img" ? element : element.querySelector("img");
  return picture ? picture.alt || (/([^/]*)\.\w+(\?.*)?$/.exec(picture.src)?.[1] ?? "").slice(0, 20) : "";
}
