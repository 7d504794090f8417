// Build elements, and update the page in place, so that focus and half-made clicks survive.

export const byId = (id) => document.getElementById(id);

/** An attribute that is null or false is left out, and so is such a child. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  const isGiven = (value) => value != null && value !== false;
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(isGiven));
  return made;
}

/** Make the children of `parent` equal to `wanted`, keeping each node that can stay. */
export function patch(parent, wanted) {
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old.nodeType === Node.TEXT_NODE) old.data = node.data;
    else {
      for (const name of old.getAttributeNames()) {
        if (!node.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of node.attributes) old.setAttribute(name, value);
      patch(old, [...node.childNodes]);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}
