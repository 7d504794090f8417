// The page as it is drawn: one tree, through open shadow roots and their slots.

const UNDRAWN = new Set(["script", "style", "noscript", "template", "head", "option"]);

function nodesIn(element) {
  const slotted = element.localName === "slot" ? element.assignedNodes() : [];
  return slotted.length ? slotted : (element.shadowRoot ?? element).childNodes;
}

const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;

function lineageOf(node) {
  const lineage = [];
  for (; node; node = parentOf(node)) lineage.push(node);
  return lineage;
}

const holds = (outer, inner) => lineageOf(inner).includes(outer);
const holderOf = (first, last) => lineageOf(first).find((up) => holds(up, last));
const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
const tidy = (text) => (typeof text === "string" ? text : "").replace(/\s+/g, " ").trim();

/** `root` and all that is laid out inside it. */
function elementsIn(root, found = []) {
  if (!root || UNDRAWN.has(root.localName)) return found;
  if (!root.checkVisibility() && getComputedStyle(root).display !== "contents") return found;
  found.push(root);
  for (const node of nodesIn(root)) if (node instanceof Element) elementsIn(node, found);
  return found;
}

const ownText = (element) => tidy(
  [...nodesIn(element)].map((node) => (node instanceof Text ? node.data : "")).join(""));
const textOf = (root) => tidy(elementsIn(root).map(ownText).join(" "));

function elementAt(x, y) {
  let found = document.elementFromPoint(x, y);
  for (let inner; (inner = found?.shadowRoot?.elementFromPoint(x, y)) && inner !== found;) {
    found = inner;
  }
  return found;
}

function centreOf(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Not the mouse itself, whose click could land on an advert that slides in. */
function click(element) {
  const [clientX, clientY] = centreOf(element);
  const top = elementAt(clientX, clientY);
  const target = top && holds(element, top) ? top : element;
  const options = { bubbles: true, cancelable: true, composed: true, clientX, clientY };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const Kind = type.startsWith("pointer") ? PointerEvent : MouseEvent;
    target.dispatchEvent(new Kind(type, options));
  }
  return true;
}
