// The recorded games, and the moments that the slider moves through. There are no rules here: a
// state is the start with recorded changes applied. cli/page/packer.h describes the format.

/** @typedef {any[][]} State */
/** @typedef {number[]} Step  [sentence, rule, part, field, value, part, field, value, ...] */
/**
 * @typedef {{engine: string, answer: string, narrated: boolean, start: Step, turns: Step[][]}} Game
 */
/** @typedef {{turn: number, step: number, last: boolean}} Moment  Turn 0 is the start. */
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

const [TOTALS, PAINTS, NUMBERS, FIRST_FIGURE] = [0, 1, 2, 3];

/**
 * It shares with `state` every part that the steps leave alone.
 * @type {(state: State, steps: Step[]) => State}
 */
function after(state, steps) {
  const next = state.slice();
  for (const step of steps) {
    for (let i = 2; i < step.length; i += 3) {
      const part = step[i];
      if (next[part] === state[part]) next[part] = state[part]?.slice() ?? [];
      next[part][step[i + 1]] = step[i + 2];
    }
  }
  return next;
}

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

/** @type {(state: State, trace: Trace) => Scene} */
function sceneOf(state, { columns, values }) {
  /** @type {Scene} */
  const scene = { totals: [], tiles: new Map(), figures: new Map() };
  /** @type {(part: number, visit: (value: number, field: number) => void) => void} */
  const each = (part, visit) =>
    state[part]?.forEach((value, field) => value !== null && visit(value, field));
  /** @type {(field: number, more: Partial<Tile>) => void} */
  const addToTile = (field, more) => {
    const cell = { row: Math.floor(field / columns) + 1, column: (field % columns) + 1 };
    scene.tiles.set(field, { ...cell, ...scene.tiles.get(field), ...more });
  };
  each(TOTALS, (text) => scene.totals.push(values[text]));
  each(PAINTS, (paint, field) => addToTile(field, { paint: values[paint] }));
  each(NUMBERS, (number, field) => addToTile(field, { number }));
  for (const fields of state.slice(FIRST_FIGURE)) {
    if (!fields || fields[0] === null) continue;
    const figure = figureOf(fields, values);
    // Figures that share a name pair off in order.
    let key = figure.name;
    while (scene.figures.has(key)) key += "\n";
    scene.figures.set(key, figure);
  }
  return scene;
}

class Replay {
  /** @param {Game} game @param {Trace} trace */
  constructor(game, trace) {
    this.game = game;
    this.trace = trace;
    /** The state after each turn. */
    this.states = [after([], [game.start])];
    for (const steps of game.turns)
      this.states.push(after(this.states[this.states.length - 1], steps));
  }

  /**
   * A game that reports no moves shows its whole turn at that turn's last moment.
   * @param {Moment} moment
   * @returns {{scene: Scene, before: Scene, step: Step | undefined, over: boolean}}
   */
  at({ turn, step, last }) {
    const over = turn > this.game.turns.length;
    const start = this.states[Math.max(0, Math.min(turn - 1, this.game.turns.length))];
    const steps = this.game.turns[turn - 1] ?? [];
    const index = this.game.narrated ? step : last ? 0 : -1;
    const before = after(start, steps.slice(0, Math.max(0, index)));
    const current = steps[index];
    const scene = sceneOf(current ? after(before, [current]) : before, this.trace);
    return { scene, before: sceneOf(before, this.trace), step: current, over };
  }
}

/**
 * Games run side by side turn for turn, although a turn may have more moves in one of them.
 * @type {(games: Game[]) => Moment[]}
 */
function momentsOf(games) {
  const moments = [{ turn: 0, step: 0, last: true }];
  const turns = Math.max(...games.map((game) => game.turns.length));
  for (let turn = 1; turn <= turns; turn++) {
    const steps = Math.max(...games.map((game) => game.turns[turn - 1]?.length ?? 0));
    for (let step = 0; step < steps; step++) moments.push({ turn, step, last: step === steps - 1 });
  }
  return moments;
}
