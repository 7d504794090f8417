// The parts of the page that the readers need, as HTML. The browser matches the selectors, and
// notes on each element the keys that it matches.

const COPIED_ATTRIBUTES = ["id", "src", "href", "aria-label"];
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function all(query, selector = query.alternatives.join(", ")) {
  try {
    return selector ? [...document.querySelectorAll(selector)] : [];
  } catch {
    throw new Error(`Bad selector key ${query.key}`);
  }
}

/** What the first alternative that matches anything matches. */
function best(query, isWanted = () => true) {
  for (const selector of query?.alternatives ?? []) {
    const found = all(query, selector).filter(isWanted);
    if (found.length) return found;
  }
  return [];
}

function copyOfParts() {
  const keysOf = new Map();
  const note = (elements, key) =>
    elements.forEach((element) => keysOf.set(element, `${keysOf.get(element) ?? " "}${key} `));
  for (const part of config.parts) note(best(part), part.key);
  const roots = [...keysOf.keys()];
  const inside = new Set(roots.flatMap((root) => [root, ...root.querySelectorAll("*")]));
  for (const query of config.inner) note(best(query, (found) => inside.has(found)), query.key);
  for (const query of config.states) note(all(query).filter((e) => keysOf.has(e)), query.key);

  function write(node) {
    if (node instanceof Text) return escaped(node.data);
    if (!(node instanceof Element) || UNDRAWN.has(node.localName)) return "";
    const content = [...node.childNodes].map(write).join("");
    const isImage = node.localName === "img";
    if (!keysOf.has(node) && !isImage) return content;
    const attributes = COPIED_ATTRIBUTES.filter((name) => node.hasAttribute(name))
      .map((name) => ` ${name}="${escaped(node.getAttribute(name))}"`).join("");
    const opening = `data-playdle-keys="${keysOf.get(node) ?? ""}"${attributes}`;
    return isImage ? `<img ${opening}>` : `<div ${opening}>${content}</div>`;
  }

  const isOutermost = (root) => !inside.has(root.parentElement);
  const inOrder = (a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);
  return `<html data-playdle-keys=" "><body>${roots.filter(isOutermost).sort(inOrder).map(write).join("")}`;
}
