// Draws one state as SVG. A cell is 10 units wide, and cell (1, 1) starts at (10, 10).

/**
 * @typedef {{rows: number, columns: number, paints: {name: string, tint: string, cells:
 * number[][]}[]}} Terrain
 */
/** @typedef {{name: string, label: string, facts: string[]}} Figure */

const ARROWS = ["", "→", "←", "↑", "↓"];
const CLOSE_UP_CELLS = 13;

/**
 * For each tint, its pattern as a path from a cell's corner, and in words.
 * @type {Record<string, [string, string]>}
 */
const PATTERNS = {
  red: ["m0 5l5-5m-5 10l10-10m-5 10l5-5", "striped"],
  blue: ["m1 1l8 8m0-8l-8 8", "crossed"],
  green: ["m0 3h10m-10 4h10", "ruled"],
  yellow: ["m2 2h6v6h-6z", "boxed"],
};

/**
 * @type {(parent: Element, name: string, attributes: Record<string, string | number>, text?:
 *     string) => Element}
 */
function shape(parent, name, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @type {(a: number[], b: number[]) => boolean} */
const sameFields = (a, b) => a.every((value, field) => value === b[field]);

class Board {
  /** @param {SVGElement} svg @param {Terrain} terrain @param {Figure[]} figures */
  constructor(svg, terrain, figures) {
    this.svg = svg;
    this.terrain = terrain;
    this.figures = figures;
    this.centre = [1, 1];
    svg.style.maxWidth = `${Math.max(20, terrain.columns * 4.5)}rem`;
    this.drawTerrain();
    this.moving = shape(svg, "g", {});
  }

  drawTerrain() {
    const { rows, columns, paints } = this.terrain;
    for (const { tint, cells } of paints) {
      const corners = cells.map(([row, column]) => `M${column * 10} ${row * 10}`);
      shape(this.svg, "path", { class: tint, d: corners.map((at) => `${at}h10v10h-10z`).join("") });
      shape(this.svg, "path", {
        class: "pattern",
        d: corners.map((at) => at + PATTERNS[tint][0]).join(""),
      });
    }
    let lines = "";
    for (let row = 1; row <= rows + 1; row++) lines += `M10 ${row * 10}h${columns * 10}`;
    for (let column = 1; column <= columns + 1; column++)
      lines += `M${column * 10} 10v${rows * 10}`;
    shape(this.svg, "path", { class: "grid", d: lines });
  }

  /**
   * Shows the whole board, or the cells around the last move, with their numbers.
   * @param {boolean} closeUp
   */
  frame(closeUp) {
    const [[top, rows], [left, columns]] = [this.terrain.rows, this.terrain.columns].map(
      (all, axis) => {
        const count = closeUp ? Math.min(all, CLOSE_UP_CELLS) : all;
        return [
          Math.max(1, Math.min(all - count + 1, this.centre[axis] - Math.floor(count / 2))),
          count,
        ];
      },
    );
    const size = Math.max(2.6, Math.max(rows, columns) * 0.24);
    const margin = size * 1.9;
    const box = [
      left * 10 - margin,
      top * 10 - margin,
      columns * 10 + margin + 1,
      rows * 10 + margin + 1,
    ];
    this.svg.setAttribute("viewBox", box.join(" "));
    const every = Math.max(rows, columns) > 20 ? 5 : 1;
    const axes = shape(this.moving, "g", { class: "axis", "font-size": size });
    for (let row = top; row < top + rows; row++) {
      if (row % every === 0)
        shape(axes, "text", { class: "axis", x: box[0] + margin / 2, y: row * 10 + 5 }, `${row}`);
    }
    for (let column = left; column < left + columns; column++) {
      if (column % every === 0)
        shape(
          axes,
          "text",
          { class: "axis", x: column * 10 + 5, y: box[1] + margin / 2 },
          `${column}`,
        );
    }
  }

  /** @param {State} state @param {State} before @param {State} other @param {boolean} closeUp */
  draw(state, before, other, closeUp) {
    this.moving.replaceChildren();
    const changed = state.flatMap((fields, index) =>
      sameFields(fields, before[index]) ? [] : [index],
    );
    const moved = changed.filter(
      (i) => state[i][ROW] !== before[i][ROW] || state[i][COLUMN] !== before[i][COLUMN],
    );
    for (const index of changed.length === 1 ? changed : moved)
      this.drawMove(before[index], state[index]);

    /** @type {Map<string, number[]>} */
    const stacks = new Map();
    state.forEach((fields, index) => {
      const key = `${fields[ROW]} ${fields[COLUMN]}`;
      if (fields[ROW] > 0) stacks.set(key, [...(stacks.get(key) ?? []), index]);
    });
    for (const stack of stacks.values()) {
      stack.sort((a, b) => state[a][LEVEL] - state[b][LEVEL]);
      stack.forEach((index, place) => this.drawFigure(index, state[index], place, stack.length));
      if (stack.some((index) => !sameFields(state[index], other[index])))
        this.square(state[stack[0]], "differs");
    }
    this.frame(closeUp);
  }

  /** @param {number[]} fields @param {string} kind */
  square(fields, kind) {
    const [x, y] = [fields[COLUMN] * 10 + 0.3, fields[ROW] * 10 + 0.3];
    shape(this.moving, "rect", { class: kind, x, y, width: 9.4, height: 9.4, rx: 1 });
  }

  /** @param {number[]} from @param {number[]} to */
  drawMove(from, to) {
    const place = to[ROW] > 0 ? to : from;
    if (place[ROW] === 0) return;
    this.centre = [place[ROW], place[COLUMN]];
    if (from[ROW] > 0) this.square(from, "active");
    shape(this.moving, "line", {
      class: "trail",
      x1: (from[ROW] > 0 ? from : place)[COLUMN] * 10 + 5,
      y1: (from[ROW] > 0 ? from : place)[ROW] * 10 + 5,
      x2: place[COLUMN] * 10 + 5,
      y2: place[ROW] * 10 + 5,
    });
  }

  /**
   * One alone is a disc. A stack is a pile of slabs, the bottom one lowest.
   * @param {number} index @param {number[]} fields @param {number} place @param {number} height
   */
  drawFigure(index, fields, place, height) {
    const { name, label } = this.figures[index];
    const isNumbered = !Number.isNaN(Number(label));
    const kind = [fields[RESTING] ? "resting" : "", isNumbered ? "" : "leader"].join(" ");
    const group = shape(this.moving, "g", { class: `figure ${kind}` });
    const text = label + ARROWS[fields[FACING]] + (fields[RESTING] ? "z" : "");
    const slab = Math.min(height === 1 ? 8 : 4.2, 9 / height);
    const x = fields[COLUMN] * 10 + 5;
    const y = fields[ROW] * 10 + 5 + ((height - 1) / 2 - place) * slab;
    shape(group, "title", {}, `${name} on (${fields[ROW]}, ${fields[COLUMN]})`);
    const rx = height === 1 ? 4 : 1;
    shape(group, "rect", { class: "body", x: x - 4, y: y - slab / 2, width: 8, height: slab, rx });
    const size = Math.min(slab * 0.85, 4.8, 9 / text.length);
    shape(group, "text", { class: "label", x, y, "font-size": size }, text);
  }
}
