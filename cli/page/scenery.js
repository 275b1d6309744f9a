// Reads a state, which is lists of numbers, as figures and tiles. cli/page/data/packer.h describes
// the format.

/** @typedef {any[][]} State */
/** @typedef {{row: number, column: number, rows: number, columns: number}} Area */
/** @typedef {{name: string, tint: string}} Paint */
/** @typedef {{row: number, column: number, paint?: Paint, number?: number}} Tile */
/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} label
 * @property {boolean} chain
 * @property {number[][]} cells  Its own first, and then its body. None if it is off the board.
 * @property {number} level
 * @property {number} facing
 * @property {boolean} resting
 * @property {string[]} facts
 * @property {string} look  The same for two figures that look alike.
 */
/**
 * @typedef {{totals: string[], tiles: Map<number, Tile>, figures: Map<string, Figure>}} Scene
 */

const [TOTALS, PAINTS, NUMBERS, AREA, FIRST_FIGURE] = [0, 1, 2, 3, 4];
const [LEVEL, FACING, RESTING] = [3, 4, 5];

/** @type {(fields: any[], values: any[]) => Figure} */
function figureOf(fields, values) {
  const [identity, row, column, level, facing, resting, body, ...numbers] = fields;
  const { name, label, facts, chain } = values[identity];
  const cells = typeof row === "number" ? [[row, column]] : [];
  for (let i = 0; cells.length > 0 && i < values[body].length; i += 2) {
    const [lastRow, lastColumn] = cells[cells.length - 1];
    cells.push([lastRow + values[body][i], lastColumn + values[body][i + 1]]);
  }
  return {
    ...{ name, label, chain, cells, level, facing, resting: resting === 1 },
    facts: facts.map(
      (/** @type {string} */ fact, /** @type {number} */ k) => `${fact} ${numbers[k]}`,
    ),
    look: fields.filter((field) => field !== null).join(),
  };
}

/** @type {(state: State, trace: Trace) => Map<number, Tile>} */
function tilesOf(state, { columns, values }) {
  /** @type {Map<number, Tile>} */
  const tiles = new Map();
  /** @type {(part: number, more: (value: number) => Partial<Tile>) => void} */
  const add = (part, more) =>
    state[part]?.forEach((value, field) => {
      if (value === null) return;
      const cell = { row: Math.floor(field / columns) + 1, column: (field % columns) + 1 };
      tiles.set(field, { ...cell, ...tiles.get(field), ...more(value) });
    });
  add(PAINTS, (paint) => ({ paint: values[paint] }));
  add(NUMBERS, (number) => ({ number }));
  return tiles;
}

/** @type {(state: State) => Area | undefined} */
function areaOf(state) {
  const [row, column, rows, columns] = state[AREA] ?? [];
  return rows ? { row, column, rows, columns } : undefined;
}

/** Reads states as scenes. A part that two states share gives both the same figure or tiles. */
class Scenery {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    /** @type {WeakMap<any[], Figure>} */
    this.figures = new WeakMap();
    /** @type {{state: State, scene: Scene}[]} */
    this.recent = [];
  }

  /** @param {State} state @returns {Scene} */
  sceneOf(state) {
    const known = this.recent.find((each) => each.state === state);
    if (known) return known.scene;
    const alike = this.recent.find((each) =>
      [PAINTS, NUMBERS].every((part) => each.state[part] === state[part]),
    );
    const scene = {
      totals: (state[TOTALS] ?? []).flatMap((text) => this.trace.values[text] ?? []),
      tiles: alike?.scene.tiles ?? tilesOf(state, this.trace),
      figures: this.figuresOf(state),
    };
    this.recent = [{ state, scene }, ...this.recent.slice(0, 2)];
    return scene;
  }

  /** @param {State} state */
  figuresOf(state) {
    /** @type {Map<string, Figure>} */
    const figures = new Map();
    for (const fields of state.slice(FIRST_FIGURE)) {
      if (!fields || fields[0] === null) continue;
      let figure = this.figures.get(fields);
      if (!figure) this.figures.set(fields, (figure = figureOf(fields, this.trace.values)));
      // Figures that share a name pair off in order.
      let key = figure.name;
      while (figures.has(key)) key += "\n";
      figures.set(key, figure);
    }
    return figures;
  }
}
