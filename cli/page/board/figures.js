// Draws the figures. Each has elements of its own while they are few. Of a crowd only those that
// matter do, and the rest are one path, so that a step costs little on any board.

const ARROWS = ["", "→", "←", "↑", "↓", "↗", "↖", "↘", "↙"];

/** More figures than this in a frame are a crowd. */
const MOST_FIGURES = { near: 400, distant: 100 };
/** More than this on one cell are a crowd in any frame. */
const MOST_ON_A_CELL = 16;
/** Among more than this, the one that a sentence names is hard to find by its label alone. */
const MOST_TO_SEARCH = 50;
/** How many of each kind stand out from a crowd. A move may be a whole turn, and change all. */
const MOST_STANDING_OUT = { changed: 100, differing: 24, adrift: 24 };

/** @type {(figure: Figure) => string} */
const labelOf = ({ label, facing, resting }) => label + ARROWS[facing] + (resting ? "z" : "");

/** @type {(figure: Figure) => boolean} */
const isNumbered = ({ label }) => !Number.isNaN(Number(label));

/**
 * The lines of a figure's body. A chain runs through its cells, and a solid shape joins every two
 * that touch.
 * @type {(trace: Trace, figure: Figure) => string}
 */
function bodyLinesOf(trace, figure) {
  const cells = figure.cells.map((cell) => placeOf(trace, cell));
  /** @type {(from: number[], to: number[]) => string} */
  const line = (from, to) => `M${middleOf(from)}L${middleOf(to)}`;
  const covered = new Set(cells.map((cell) => indexOfPlace(trace, cell)));
  /** @type {(cell: number[]) => boolean} */
  const isCovered = (cell) =>
    placeOf(trace, cell) === cell && covered.has(indexOfPlace(trace, cell));
  let lines = "";
  cells.forEach((cell, index) => {
    const [row, column] = cell;
    lines += line(cell, cell);
    if (figure.chain) {
      const next = cells[index + 1];
      if (next && Math.hypot(next[0] - row, next[1] - column) < 2) lines += line(cell, next);
      return;
    }
    const touching = [
      [row + 1, column],
      [row, column + 1],
    ].filter(isCovered);
    for (const next of touching) lines += line(cell, next);
    // Four cells in a square would leave a hole between their lines.
    if (touching.length === 2 && isCovered([row + 1, column + 1]))
      lines += `M${middleOf([row + 0.5, column + 0.5])}h0`;
  });
  return lines;
}

/** @type {(layer: Element, trace: Trace, figures: Figure[], singly: Set<Figure>) => void} */
function drawBodies(layer, trace, figures, singly) {
  const crowd = { chain: "", solid: "" };
  for (const figure of figures) {
    const kind = figure.chain ? "chain" : "solid";
    const d = bodyLinesOf(trace, figure);
    if (singly.has(figure))
      shape(shape(layer, "path", { class: kind, d }), "title", {}, figure.name);
    else crowd[kind] += d;
  }
  for (const [kind, d] of Object.entries(crowd)) if (d) shape(layer, "path", { class: kind, d });
}

/**
 * A figure's shape, and how far its middle is from that of its cell.
 * @typedef {{right: number, down: number, width: number, height: number, rx: number}} Token
 */

/**
 * A stack is a pile of slabs, the bottom one lowest.
 * @type {(index: number, count: number) => Token}
 */
function slabOf(index, count) {
  const height = Math.min(4.2, 9 / count);
  return { right: 0, down: ((count - 1) / 2 - index) * height, width: 8, height, rx: 1 };
}

/**
 * Any other figure is a disc. Those that share a cell are smaller, and two stand on its diagonal.
 * @type {(index: number, count: number) => Token}
 */
function discOf(index, count) {
  const across = Math.ceil(Math.sqrt(count));
  const pitch = count === 2 ? 4 : 9.4 / across;
  const width = count === 1 ? 8 : count === 2 ? 5.6 : pitch;
  const row = count === 2 ? index : Math.floor(index / across);
  const [right, down] = [index % across, row].map((line) => (line - (across - 1) / 2) * pitch);
  return { right, down, width, height: width, rx: width / 2 };
}

/** @type {(layer: Element, trace: Trace, figure: Figure, token: Token) => Element} */
function drawFigure(layer, trace, figure, { right, down, width, height, rx }) {
  const { name, cells, resting } = figure;
  const [row, column] = placeOf(trace, cells[0]);
  const [x, y] = [column * 10 + 5 + right, row * 10 + 5 + down];
  const kinds = ["figure", resting && "resting", !isNumbered(figure) && "leader"];
  const group = shape(layer, "g", { class: kinds.filter(Boolean).join(" ") });
  shape(group, "title", {}, say("{name} on {cell}", { name, cell: nameOfCell(trace, cells[0]) }));
  const corner = { x: x - width / 2, y: y - height / 2 };
  shape(group, "rect", { class: "body", ...corner, width, height, rx });
  const text = labelOf(figure);
  const size = Math.min(height * 0.85, 4.8, (width + 1) / text.length);
  shape(group, "text", { class: "label", x, y, "font-size": size }, text);
  return group;
}

/**
 * Those that are drawn singly even in a crowd. The move's own are so even outside the frame.
 * @type {(census: Census, highlights: Highlights, isSeen: (cell: number[]) => boolean) => Figure[]}
 */
function standingOut({ adrift }, { named, changed, differing }, isSeen) {
  const seenToDiffer = differing.filter(({ here }) => here?.cells[0] && isSeen(here.cells[0]));
  return [
    ...named,
    ...figuresHere(changed.filter(({ here }) => here).slice(0, MOST_STANDING_OUT.changed)),
    ...figuresHere(seenToDiffer.slice(0, MOST_STANDING_OUT.differing)),
    ...adrift.filter(({ cells }) => isSeen(cells[0])).slice(0, MOST_STANDING_OUT.adrift),
  ].filter(({ cells }) => cells.length > 0);
}

/**
 * @type {(layer: Element, trace: Trace, frame: Frame, scene: Scene, highlights: Highlights) =>
 *     void}
 */
function drawFigures(layer, trace, frame, scene, highlights) {
  const census = censusOf(trace, scene);
  /** @type {(cell: number[]) => boolean} */
  const isSeen = (cell) => isIn(frame, placeOf(trace, cell));
  const singly = new Set(standingOut(census, highlights, isSeen));
  const seen = [...census.piles.values()].filter((pile) => isSeen(pile[0].cells[0]));
  const small = seen.filter(({ length }) => length <= MOST_ON_A_CELL);
  const count = small.reduce((sum, { length }) => sum + length, 0);
  if (count <= MOST_FIGURES[frame.isDistant ? "distant" : "near"])
    for (const figure of small.flat()) singly.add(figure);

  const wide = census.wide.filter(({ cells }) => cells.some(isSeen));
  drawBodies(layer, trace, wide, singly);
  const crowd = seen.filter((pile) => !pile.every((figure) => singly.has(figure)));
  const places = crowd.map((pile) => placeOf(trace, pile[0].cells[0]));
  strikeThrough(layer, "crowd", frame, places);

  const indices = new Set([...singly].map(({ cells }) => indexOfPlace(trace, cells[0])));
  census.piles.forEach((pile, index) => {
    if (!indices.has(index)) return;
    const few = pile.filter((figure) => singly.has(figure));
    const tokenOf = isStack(few) ? slabOf : discOf;
    few.forEach((figure, i) => {
      const drawn = drawFigure(layer, trace, figure, tokenOf(i, few.length));
      if (count > MOST_TO_SEARCH && highlights.named.includes(figure)) drawn.classList.add("named");
    });
  });
}
