// What lies under the figures: paints, the grid's lines, and the numbers on tiles.

/**
 * Its lines start at a cell's corner.
 * @typedef {{lines: string, describe: (name: string) => string}} Pattern
 */

/** @type {Record<string, Pattern>} */
const PATTERN_OF_TINT = {
  red: {
    lines: "m0 5l5-5m-5 10l10-10m-5 10l5-5",
    describe: (name) => say("a striped tile is {name}", { name }),
  },
  blue: {
    lines: "m1 1l8 8m0-8l-8 8",
    describe: (name) => say("a crossed tile is {name}", { name }),
  },
  green: {
    lines: "m0 3h10m-10 4h10",
    describe: (name) => say("a ruled tile is {name}", { name }),
  },
  yellow: {
    lines: "m2 2h6v6h-6z",
    describe: (name) => say("a boxed tile is {name}", { name }),
  },
};

/**
 * For the paints whose tint an earlier one has.
 * @type {Pattern[]}
 */
const SPARE_PATTERNS = [
  {
    lines: "m5 .5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
    describe: (name) => say("a tile with a diamond is {name}", { name }),
  },
  {
    lines: "m2 0v10m3-10v10m3-10v10",
    describe: (name) => say("a tile with upright bars is {name}", { name }),
  },
  {
    lines: "m5 1l4 8h-8z",
    describe: (name) => say("a tile with a triangle is {name}", { name }),
  },
];

/** A distant frame with more numbers than this shows a dash for each. */
const MOST_DISTANT_NUMBERS = 100;

/**
 * A pattern for each of a trace's paints.
 * @type {(trace: Trace) => Map<Paint, Pattern>}
 */
function patternsOf({ values }) {
  const patterns = new Map();
  const taken = new Set();
  let spares = 0;
  for (const paint of values.filter((value) => value.tint)) {
    const spare = taken.has(paint.tint) && SPARE_PATTERNS[spares++ % SPARE_PATTERNS.length];
    patterns.set(paint, spare || PATTERN_OF_TINT[paint.tint]);
    taken.add(paint.tint);
  }
  return patterns;
}

/** @type {(tile: Tile) => number[]} */
const cellOfTile = ({ row, column }) => [row, column];

/** @type {(layer: Element, tiles: Tile[], patterns: Map<Paint, Pattern>) => void} */
function drawPaints(layer, tiles, patterns) {
  for (const [paint, { lines }] of patterns) {
    const cells = tiles.filter((tile) => tile.paint === paint).map(cellOfTile);
    stamp(layer, paint.tint, cells, "h10v10h-10z");
    stamp(layer, "pattern", cells, lines);
  }
}

/** @type {(layer: Element, trace: Trace, frame: Frame) => void} */
function drawGrid(layer, { panels }, frame) {
  let d = "";
  for (const panel of panels) {
    const seen = overlapOf(panel, frame);
    if (!seen) continue;
    const { x, y, width, height } = boxAround(seen, 0);
    for (let down = 0; down <= height; down += 10) d += `M${x} ${y + down}h${width}`;
    for (let right = 0; right <= width; right += 10) d += `M${x + right} ${y}v${height}`;
  }
  shape(layer, "path", { class: "grid", d });
}

/**
 * Each is in the middle of its cell, or in the corner if a figure stands there.
 * @type {(layer: Element, trace: Trace, frame: Frame, tiles: Tile[], scene: Scene) => void}
 */
function drawNumbers(layer, trace, frame, tiles, scene) {
  const numbered = tiles.filter(({ number }) => number !== undefined);
  if (numbered.length === 0) return;
  if (frame.isDistant && numbered.length > MOST_DISTANT_NUMBERS) {
    stamp(layer, "numbered", numbered.map(cellOfTile), "m3 5h4");
    return;
  }
  const covered = new Set();
  for (const { cells } of scene.figures.values())
    for (const cell of cells) covered.add(indexOfPlace(trace, cell));
  for (const { row, column, number } of numbered) {
    const isCovered = covered.has(indexOfPlace(trace, [row, column]));
    const text = String(number);
    const size = Math.min(isCovered ? 2.6 : 4.2, 13 / text.length);
    const [x, y] = isCovered ? [0.6 + size * 0.33 * text.length, 1.7] : [5, 5];
    const at = { x: column * 10 + x, y: row * 10 + y };
    shape(layer, "text", { class: "number", ...at, "font-size": size }, text);
  }
}
