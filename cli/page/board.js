// Draws one scene as SVG. A cell is 10 units wide, and cell (1, 1) starts at (10, 10).

const ARROWS = ["", "→", "←", "↑", "↓", "↗", "↖", "↘", "↙"];

/** The room for the numbers of rows and columns, as a multiple of their size. */
const MARGIN = 1.9;
/** A name and a line of numbers of this size fit into the two cells between panels. */
const LARGEST_BETWEEN_PANELS = 6;

/** @typedef {{centre: number[], cells: number}} CloseUp */

/**
 * For each tint, its pattern as a path from a cell's corner, and in words.
 * @type {Record<string, [string, (name: string) => string]>}
 */
const PATTERNS = {
  red: ["m0 5l5-5m-5 10l10-10m-5 10l5-5", (name) => say("a striped tile is {name}", { name })],
  blue: ["m1 1l8 8m0-8l-8 8", (name) => say("a crossed tile is {name}", { name })],
  green: ["m0 3h10m-10 4h10", (name) => say("a ruled tile is {name}", { name })],
  yellow: ["m2 2h6v6h-6z", (name) => say("a boxed tile is {name}", { name })],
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

/** @type {(a: Tile | undefined, b: Tile | undefined) => boolean} */
const sameTile = (a, b) => a?.paint === b?.paint && a?.number === b?.number;

/** @type {(cell: number[]) => string} */
const middleOf = ([row, column]) => `${column * 10 + 5} ${row * 10 + 5}`;

/**
 * The rows or columns that two runs of them share.
 * @type {(first: number, count: number, otherFirst: number, otherCount: number) => number[]}
 */
function linesInBoth(first, count, otherFirst, otherCount) {
  const start = Math.max(first, otherFirst);
  const end = Math.min(first + count, otherFirst + otherCount);
  return Array.from({ length: end - start }, (_, i) => start + i);
}

/** @type {(figure: Figure) => string} */
const labelOf = ({ label, facing, resting }) => label + ARROWS[facing] + (resting ? "z" : "");

/**
 * The figures of each cell that has any, from the bottom.
 * @type {(scene: Scene) => Figure[][]}
 */
function stacksOf(scene) {
  /** @type {Map<string, Figure[]>} */
  const stacks = new Map();
  for (const figure of scene.figures.values()) {
    const key = figure.cells[0]?.join();
    if (key) stacks.set(key, [...(stacks.get(key) ?? []), figure]);
  }
  return [...stacks.values()].map((stack) => stack.sort((a, b) => a.level - b.level));
}

/**
 * The cells before and after, of those that came, went or moved, or else of the one that changed.
 * @type {(scene: Scene, before: Scene) => number[][][]}
 */
function journeysOf(scene, before) {
  const keys = new Set([...before.figures.keys(), ...scene.figures.keys()]);
  const changed = [...keys]
    .map((key) => [before.figures.get(key), scene.figures.get(key)])
    .filter(([from, to]) => from?.look !== to?.look)
    .map((both) => both.map((figure) => figure?.cells[0]));
  return (
    changed.length === 1 ? changed : changed.filter(([from, to]) => String(from) !== String(to))
  ).flatMap(([from, to]) => {
    const start = from ?? to;
    return start ? [[start, to ?? start]] : [];
  });
}

/**
 * "Santa 1" is not in "Santa 12", nor "2번 산타" in "12번 산타".
 * @type {(sentence: string, name: string) => boolean}
 */
const isNamedIn = (sentence, name) =>
  sentence
    .split(name)
    .some((after, i, pieces) => i > 0 && !/\d$/.test(pieces[i - 1]) && !/^\d/.test(after));

/**
 * Where a move happens: at its journey, its figure or its tile, or else at the first figure.
 * @type {(view: View) => number[]}
 */
function centreOf({ scene, before, sentence }) {
  const figures = [...scene.figures.values()].filter(({ cells }) => cells.length > 0);
  const named = figures.find(({ name }) => isNamedIn(sentence, name));
  const tile = [...scene.tiles].find(
    ([field, now]) => !sameTile(now, before.tiles.get(field)),
  )?.[1];
  const tileCell = tile && [tile.row, tile.column];
  return (
    journeysOf(scene, before)[0]?.[1] ??
    named?.cells[0] ??
    tileCell ??
    figures[0]?.cells[0] ?? [1, 1]
  );
}

/**
 * Every mark that a trace may need, in words.
 * @type {(trace: Trace) => string[]}
 */
function keyTo({ values, games }) {
  /** @type {(field: number) => boolean} */
  const isEverSet = (field) =>
    games.some((game) =>
      [game.start, ...game.turns.flat()].some((step) =>
        step.some(
          (part, i) =>
            i % 3 === 2 && part >= FIRST_FIGURE && step[i + 1] === field && step[i + 2] > 0,
        ),
      ),
    );
  const labels = values.flatMap((value) => (Number.isNaN(Number(value.label ?? 0)) ? [value] : []));
  return [
    ...values.flatMap(({ name, tint }) => (tint ? [PATTERNS[tint][1](name)] : [])),
    ...new Set(labels.map(({ name, label }) => say("{label} is {name}", { label, name }))),
    ...(isEverSet(FACING) ? [say("an arrow shows which way one faces")] : []),
    ...(isEverSet(RESTING) ? [say("a hollow disc with a z is one who must rest")] : []),
    ...(isEverSet(LEVEL) ? [say("slabs are a stack, with the bottom one lowest")] : []),
    ...(values.some((value) => Array.isArray(value) && value.length > 0)
      ? [say("grey is the rest of a figure")]
      : []),
    say("a solid outline and a dotted line show the move"),
    ...(games.length > 1 ? [say("a dashed outline marks a difference")] : []),
    say("arrow keys step by move and by turn"),
  ];
}

class Board {
  /** @param {SVGElement} svg @param {Trace} trace */
  constructor(svg, trace) {
    this.svg = svg;
    this.trace = trace;
    if (trace.rows === 0) svg.style.display = "none"; // A game with no scene may have only totals.
    svg.style.maxWidth = `${Math.max(20, trace.columns * 4.5)}rem`;
    this.ground = shape(svg, "g", {});
    let lines = "";
    for (const { row, column, rows, columns } of trace.panels) {
      for (let i = 0; i <= rows; i++) lines += `M${column * 10} ${(row + i) * 10}h${columns * 10}`;
      for (let i = 0; i <= columns; i++) lines += `M${(column + i) * 10} ${row * 10}v${rows * 10}`;
    }
    shape(svg, "path", { class: "grid", d: lines });
    this.moving = shape(svg, "g", {});
  }

  /** @param {Tile[]} tiles */
  drawPaints(tiles) {
    this.ground.replaceChildren();
    for (const [tint, [pattern]] of Object.entries(PATTERNS)) {
      const corners = tiles
        .filter(({ paint }) => paint?.tint === tint)
        .map(({ row, column }) => `M${column * 10} ${row * 10}`);
      if (corners.length === 0) continue;
      shape(this.ground, "path", {
        class: tint,
        d: corners.map((at) => `${at}h10v10h-10z`).join(""),
      });
      shape(this.ground, "path", {
        class: "pattern",
        d: corners.map((at) => at + pattern).join(""),
      });
    }
  }

  /**
   * In the middle of its cell, or in the corner if a figure stands there.
   * @param {Tile} tile @param {boolean} isCovered
   */
  drawNumber({ row, column, number }, isCovered) {
    const text = String(number);
    const size = Math.min(isCovered ? 2.6 : 4.2, 13 / text.length);
    const [x, y] = isCovered ? [0.6 + size * 0.33 * text.length, 1.7] : [5, 5];
    const at = { x: column * 10 + x, y: row * 10 + y };
    shape(this.moving, "text", { class: "number", ...at, "font-size": size }, text);
  }

  /**
   * Shows the whole board, or the cells around a move, with their numbers.
   * @param {CloseUp | undefined} closeUp
   */
  frame(closeUp) {
    const { trace } = this;
    const [[top, rows], [left, columns]] = [trace.rows, trace.columns].map((last, axis) => {
      const first = axis === 0 ? 1 - trace.above : 1;
      const count = Math.min(last + 1 - first, closeUp?.cells ?? Infinity);
      const centre = closeUp?.centre[axis] ?? first;
      return [Math.max(first, Math.min(last - count + 1, centre - Math.floor(count / 2))), count];
    });
    const largest = trace.panels.length > 1 ? LARGEST_BETWEEN_PANELS : Infinity;
    const size = Math.min(largest, Math.max(2.6, Math.max(rows, columns) * 0.24));
    const margin = size * MARGIN;
    const over = trace.panels.some(({ name }) => name) ? margin + size * 1.3 : margin;
    const beyond = trace.numbering === "x-and-y" ? margin : 1;
    const box = [
      left * 10 - margin,
      top * 10 - over,
      margin + columns * 10 + beyond,
      over + rows * 10 + beyond,
    ];
    this.svg.setAttribute("viewBox", box.join(" "));
    for (const panel of trace.panels) {
      const seenRows = linesInBoth(panel.row - trace.above, panel.rows + trace.above, top, rows);
      const seenColumns = linesInBoth(panel.column, panel.columns, left, columns);
      if (seenRows.length > 0 && seenColumns.length > 0)
        this.drawAxes(panel, seenRows, seenColumns, size);
    }
  }

  /**
   * A panel's name, and the numbers of those of its rows and columns that are in the frame.
   * @param {Panel} panel @param {number[]} rows @param {number[]} columns @param {number} size
   */
  drawAxes(panel, rows, columns, size) {
    const axes = shape(this.moving, "g", { "font-size": size });
    /** @type {(x: number, y: number, text: string | number, kind?: string) => Element} */
    const write = (x, y, text, kind = "axis") =>
      shape(axes, "text", { class: kind, x, y }, String(text));
    const away = (size * MARGIN) / 2;
    const [top, bottom] = [rows[0] * 10 - away, (rows[0] + rows.length) * 10 + away];
    const [left, right] = [columns[0] * 10 - away, (columns[0] + columns.length) * 10 + away];
    const isGraph = this.trace.numbering === "x-and-y";
    const every = Math.max(rows.length, columns.length) > 20 ? 5 : 1;
    for (const row of rows) {
      const number = numbersOf(this.trace, panel, [row, panel.column])[isGraph ? 1 : 0];
      if (number % every === 0) write(left, row * 10 + 5, number);
    }
    for (const column of columns) {
      const number = numbersOf(this.trace, panel, [panel.row, column])[isGraph ? 0 : 1];
      if (number % every === 0) write(column * 10 + 5, isGraph ? bottom : top, number);
    }
    if (isGraph) {
      write(right, bottom, "x");
      write(left, top, "y");
    }
    if (panel.name) write(columns[0] * 10, top - size * 1.3, panel.name, "panel");
  }

  /**
   * @param {Scene} scene @param {Scene} before @param {Scene} other
   * @param {CloseUp | undefined} closeUp
   */
  draw(scene, before, other, closeUp) {
    this.moving.replaceChildren();
    const tiles = [...scene.tiles.values()];
    this.drawPaints(tiles);
    this.drawMoves(scene, before);
    const figures = [...scene.figures.values()].filter(({ cells }) => cells.length > 0);
    for (const figure of figures) if (figure.cells.length > 1) this.drawBody(figure);
    for (const stack of stacksOf(scene))
      stack.forEach((figure, place) => this.drawFigure(figure, place, stack.length));
    const covered = new Set(figures.flatMap(({ cells }) => cells.map(String)));
    for (const tile of tiles) {
      if (tile.number !== undefined)
        this.drawNumber(tile, covered.has(`${tile.row},${tile.column}`));
    }
    this.drawDifferences(scene, other);
    this.frame(closeUp);
  }

  /** @param {Scene} scene @param {Scene} other */
  drawDifferences(scene, other) {
    /** @type {Map<string, number[]>} */
    const cells = new Map();
    /** @param {number[] | undefined} cell */
    const mark = (cell) => cell && cells.set(cell.join(), cell);
    for (const [key, figure] of scene.figures) {
      if (figure.look !== other.figures.get(key)?.look) mark(figure.cells[0]);
    }
    for (const [key, figure] of other.figures) if (!scene.figures.has(key)) mark(figure.cells[0]);
    for (const [field, { row, column }] of [...scene.tiles, ...other.tiles]) {
      if (!sameTile(scene.tiles.get(field), other.tiles.get(field))) mark([row, column]);
    }
    for (const cell of cells.values()) this.square(cell, "differs");
  }

  /** @param {number[]} cell @param {string} kind */
  square([row, column], kind) {
    const [x, y] = [column * 10 + 0.3, row * 10 + 0.3];
    shape(this.moving, "rect", { class: kind, x, y, width: 9.4, height: 9.4, rx: 1 });
  }

  /** @param {Scene} scene @param {Scene} before */
  drawMoves(scene, before) {
    for (const [from, to] of journeysOf(scene, before)) {
      this.square(from, "active");
      shape(this.moving, "path", { class: "trail", d: `M${middleOf(from)}L${middleOf(to)}` });
    }
  }

  /**
   * A chain is a line through its cells. A solid shape joins every two that touch.
   * @param {Figure} figure
   */
  drawBody({ name, cells, chain }) {
    const covered = new Set(cells.map(String));
    /** @type {(cell: number[], index: number) => number[][]} */
    const joinedTo = ([row, column], index) =>
      chain
        ? cells.slice(index + 1, index + 2).filter(([r, c]) => Math.hypot(r - row, c - column) < 2)
        : [
            [row + 1, column],
            [row, column + 1],
          ].filter((next) => covered.has(String(next)));
    const lines = cells.flatMap((cell, index) =>
      [cell, ...joinedTo(cell, index)].map((next) => `M${middleOf(cell)}L${middleOf(next)}`),
    );
    // Four cells in a square would leave a hole between their lines.
    for (const [row, column] of chain ? [] : cells) {
      const square = [
        [row + 1, column],
        [row, column + 1],
        [row + 1, column + 1],
      ];
      if (square.every((cell) => covered.has(String(cell))))
        lines.push(`M${middleOf([row + 0.5, column + 0.5])}h0`);
    }
    const body = shape(this.moving, "path", {
      class: chain ? "chain" : "solid",
      d: lines.join(""),
    });
    shape(body, "title", {}, name);
  }

  /**
   * One alone is a disc. A stack is a pile of slabs, the bottom one lowest.
   * @param {Figure} figure @param {number} place @param {number} height
   */
  drawFigure(figure, place, height) {
    const { name, label, cells, resting } = figure;
    const [row, column] = cells[0];
    const isNumbered = !Number.isNaN(Number(label));
    const kind = [resting ? "resting" : "", isNumbered ? "" : "leader"].join(" ");
    const group = shape(this.moving, "g", { class: `figure ${kind}` });
    const text = labelOf(figure);
    const slab = Math.min(height === 1 ? 8 : 4.2, 9 / height);
    const x = column * 10 + 5;
    const y = row * 10 + 5 + ((height - 1) / 2 - place) * slab;
    const cell = nameOfCell(this.trace, cells[0]);
    shape(group, "title", {}, say("{name} on {cell}", { name, cell }));
    const rx = height === 1 ? 4 : 1;
    shape(group, "rect", { class: "body", x: x - 4, y: y - slab / 2, width: 8, height: slab, rx });
    const size = Math.min(slab * 0.85, 4.8, 9 / text.length);
    shape(group, "text", { class: "label", x, y, "font-size": size }, text);
  }
}
