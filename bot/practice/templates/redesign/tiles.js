// Boards and tiles, nested and painted as the design says.

const COLOURS = ["absent", "present", "correct"];
const COLOUR_CLASSES = ["x-absent", "x-present", "x-correct"];
const BOARD_CLASSES = { grid: "x-grid", rows: "x-rows", table: "x-table", faces: "x-faces" };
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [sheet];

function cssColour(name) {
  const [hue, saturation, lightness] = design.palette[name];
  return `hsl(${hue} ${saturation}% ${lightness}%)`;
}

function add(parent, className, text = "", tag = "div") {
  const element = Object.assign(document.createElement(tag), { textContent: text });
  if (className) element.className = className;
  return parent.appendChild(element);
}

function shadowIn(parent) {
  const root = add(parent).attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** `colour` is a reply's digit. Anything else takes the colour away. */
function paint(element, colour) {
  const name = COLOURS[colour];
  if (design.inline_colours) {
    element.style.background = name ? cssColour(name) : "";
    element.style.color = name ? cssColour("scored_text") : "";
  } else {
    COLOUR_CLASSES.forEach((each) => element.classList.toggle(each, each === COLOUR_CLASSES[colour]));
  }
}

class Tile {
  constructor(row) {
    const cell = add(row, "x-cell", "", design.nesting === "table" ? "td" : "div");
    const inside = design.shadow === "tiles" ? shadowIn(cell) : cell;
    if (design.nesting === "faces") {
      this.turner = add(inside, "x-turner x-cell");
      this.faces = [add(this.turner, "x-face"), add(this.turner, "x-face x-back")];
    } else {
      this.faces = [inside === cell ? cell : add(inside)];
      this.faces[0].classList.add("x-face");
    }
  }

  write(letter = "", isRefused = false) {
    for (const face of this.faces) {
      face.textContent = design.lower_case ? letter : letter.toUpperCase();
      face.classList.toggle("x-refused", isRefused);
    }
  }

  score(colour) {
    paint(this.faces.at(-1), colour);
    this.turner?.classList.toggle("x-turned", colour in COLOURS);
  }
}

class Board {
  constructor(parent, className) {
    const tag = design.nesting === "table" ? "table" : "div";
    this.element = add(parent, `${className} ${BOARD_CLASSES[design.nesting]}`, "", tag);
    this.rows = [];
  }

  addRow() {
    const tag = design.nesting === "table" ? "tr" : "div";
    const row = design.nesting === "grid" ? this.element : add(this.element, "x-row", "", tag);
    this.rows.push(SLOTS.map(() => new Tile(row)));
    return this.rows.at(-1);
  }
}
