// What a tile shows: the letter and the colour on the face that is turned to the player.

const FAINTEST_INK = 0.55; // Fainter letters are hints of the page's own, not typed ones.
const palette = new OffscreenCanvas(16, 16).getContext("2d", { willReadFrequently: true });
const parsedColours = new Map();
const fadesTo = new Map(); // each fading element's last colour
const pictureColours = new Map();

/** Red, green, blue and alpha, from any CSS spelling of a colour. */
function parsed(colour) {
  if (!parsedColours.has(colour)) {
    palette.clearRect(0, 0, 1, 1);
    palette.fillStyle = colour;
    palette.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = palette.getImageData(0, 0, 1, 1).data;
    parsedColours.set(colour, [red, green, blue, alpha / 255]);
  }
  return parsedColours.get(colour);
}

const over = (under, [red, green, blue, alpha], opacity = 1) =>
  [red, green, blue].map((part, n) => under[n] + (part - under[n]) * alpha * opacity);
const packed = (colour) => colour.reduce((sum, part) => sum * 256 + Math.round(part), 0);

/** A picture's commonest colour, clear unless it fills most of the picture. Null while it loads. */
function pictureColour(address, shown) {
  if (shown?.complete && !pictureColours.get(address)) pictureColours.set(address, commonestColour(shown));
  if (!pictureColours.has(address)) {
    pictureColours.set(address, null);
    const picture = new Image();
    picture.onload = picture.onerror = () => pictureColours.set(address, commonestColour(picture));
    picture.src = address;
  }
  return pictureColours.get(address);
}

function commonestColour(picture) {
  // A canvas of its own, as a picture from another host spoils one for good.
  const canvas = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
  canvas.imageSmoothingEnabled = false;
  const counts = new Map();
  let opaque = 0;
  try {
    canvas.drawImage(picture, 0, 0, 24, 24);
    const { data } = canvas.getImageData(0, 0, 24, 24);
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 200) continue;
      const key = [0, 1, 2].map((part) => data[at + part] & 0xf8).join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
      opaque += 1;
    }
  } catch {
    return [0, 0, 0, 0];
  }
  const [[key] = ["0,0,0"]] = [...counts].sort((a, b) => b[1] - a[1]);
  return [...key.split(",").map(Number), opaque > 0.6 * 24 * 24 ? 1 : 0];
}

/** The colours that a box's own style lays down, from the bottom up. Null for one that loads. */
function coatsOf(style, element) {
  const coats = [parsed(fadesTo.get(element) ?? style.backgroundColor)];
  const image = style.backgroundImage;
  const picture = element?.localName === "img" ? element : null;
  const address = picture ? picture.src : /^url\("(.*)"\)/.exec(image)?.[1];
  const stop = image.includes("gradient") && /(rgba?|oklch|oklab|lab|color)\([^()]*\)/.exec(image);
  if (address) coats.push(pictureColour(address, picture));
  else if (stop) coats.push(parsed(stop[0]));
  else if (element instanceof SVGGeometryElement && style.fill !== "none") coats.push(parsed(style.fill));
  return coats;
}

function backdropOf(element, known) {
  if (!element) return [255, 255, 255];
  if (!known.has(element)) {
    const coats = coatsOf(getComputedStyle(element), element).filter(Boolean);
    known.set(element, coats.reduce((under, coat) => over(under, coat), backdropOf(parentOf(element), known)));
  }
  return known.get(element);
}

/** The size in the layout, which a flip or a pop does not change. */
function sizeOf(element, box = element.getBoundingClientRect()) {
  return [element.offsetWidth ?? box.width, element.offsetHeight ?? box.height];
}

function paintOf(tile, backdrops) {
  const least = 0.4 * Math.min(...sizeOf(tile));
  const paint = { fill: backdropOf(parentOf(tile), backdrops), letter: "", surface: 0, isLoading: false };

  function coat(style, element, opacity, size) {
    if (!size.every((side) => side >= least)) return;
    const edges = parseFloat(style.borderBottomWidth) || parseFloat(style.borderLeftWidth);
    if (edges || style.boxShadow !== "none" || style.outlineStyle !== "none") paint.surface ||= 1;
    for (const layer of coatsOf(style, element)) {
      paint.isLoading ||= !layer;
      if (!layer?.[3]) continue;
      paint.fill = over(paint.fill, layer, opacity);
      paint.surface = 2;
    }
  }

  function write(text, style, opacity) {
    if (/^[\p{L}\d]$/u.test(text) && parsed(style.color)[3] * opacity >= FAINTEST_INK) {
      paint.letter = text.toLowerCase();
    }
  }

  function pseudo(element, which, opacity) {
    const style = getComputedStyle(element, which);
    if (style.content === "none" || style.display === "none") return;
    coat(style, null, opacity * style.opacity, [style.width, style.height].map(parseFloat));
    write(style.content.slice(1, -1), style, opacity * style.opacity);
  }

  function visit(element, opacity, facing) {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    // A whole tile may be dimmed, as on a solved board. Its colour still counts in full.
    if (element !== tile) opacity *= style.opacity;
    if (style.transform.startsWith("matrix3d")) facing *= Math.sign(new DOMMatrix(style.transform).m33);
    else if (style.transform !== "none" && isMirrored(style.transform)) facing *= -1;
    if (facing < 0 && style.backfaceVisibility === "hidden") {
      if (style.transformStyle !== "preserve-3d") return;
    } else if (style.visibility === "visible") {
      coat(style, element, opacity, sizeOf(element));
      pseudo(element, "::before", opacity);
      write(element.localName === "input" ? element.value : ownText(element), style, opacity);
    }
    for (const node of nodesIn(element)) if (node instanceof Element) visit(node, opacity, facing);
    pseudo(element, "::after", opacity);
  }

  visit(tile, 1, 1);
  return { ...paint, fill: packed(paint.fill) };
}

function isMirrored(transform) {
  const { a, b, c, d } = new DOMMatrix(transform);
  return a * d - b * c < 0;
}
