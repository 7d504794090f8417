// Build elements, and update the page in place, so that focus and half-made clicks survive.
// Text only ever enters the page as text nodes and attribute values.

const HANDLERS = ["onclick", "onchange", "oninput", "onkeydown"];

export const byId = (id) => document.getElementById(id);
export const readBlock = (name) => JSON.parse(byId(`data-${name}`).textContent);

const shown = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function fill(node, attributes, children) {
  node.append(...shown(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if ([...HANDLERS, "disabled", "value"].includes(name)) node[name] = value;
    else node.setAttribute(name, value);
  }
  return node;
}

/** A null attribute is left out, and so is a child that is null, false or empty. */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Make these the children of the element with this id. */
export function show(id, ...children) {
  patchChildren(byId(id), html("div", {}, children));
}

function patchChildren(parent, model) {
  const [olds, wanted] = [[...parent.childNodes], [...model.childNodes]];
  wanted.forEach((node, index) => {
    const old = olds[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old.nodeType !== Node.TEXT_NODE) patchElement(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
  for (const old of olds.slice(wanted.length)) old.remove();
}

function patchElement(old, model) {
  const { value } = model; // Read first: a select's options may move out of the model.
  for (const name of old.getAttributeNames()) {
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    if (old.getAttribute(name) === model.getAttribute(name)) continue;
    // The content policy forbids setting a style as an attribute.
    if (name === "style") old.style.cssText = model.style.cssText;
    else old.setAttribute(name, model.getAttribute(name));
  }
  for (const name of HANDLERS) if (old[name] !== model[name]) old[name] = model[name];
  patchChildren(old, model);
  if (old.value !== value) old.value = value;
}
