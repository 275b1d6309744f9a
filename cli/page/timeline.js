// The recorded games, and the moments that the slider moves through. There are no rules here: a
// state is the start with recorded changes applied. cli/page/packer.h describes the format.

/** @typedef {any[][]} State */
/** @typedef {number[]} Step  [sentence, rule, part, field, value, part, field, value, ...] */
/**
 * @typedef {{engine: string, answer: string, narrated: boolean, partial: boolean, start: Step,
 * turns: Step[][]}} Game
 */
/** @typedef {(number | null)[]} Move  Each game's step within the turn, if it has this move. */
/**
 * @typedef {object} Moment
 * @property {number} turn  0 at the start.
 * @property {number} number  Within the turn, from 1.
 * @property {Move} move
 * @property {number[]} done  How many of the turn's steps each game has made by then.
 * @property {boolean} last
 */
/**
 * @typedef {{scene: Scene, before: Scene, sentence: string, rule: string, isKnown: boolean}} View
 */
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
const [LEVEL, FACING, RESTING] = [3, 4, 5];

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
  /** @param {Trace} trace @param {number} side Which of its games. */
  constructor(trace, side) {
    this.trace = trace;
    this.side = side;
    this.game = trace.games[side];
    /** The state after each turn. */
    this.states = [after([], [this.game.start])];
    for (const steps of this.game.turns)
      this.states.push(after(this.states[this.states.length - 1], steps));
  }

  /** @param {Moment} moment @returns {View} */
  at({ turn, move, done }) {
    const { turns, partial } = this.game;
    const start = this.states[Math.max(0, Math.min(turn - 1, turns.length))];
    const steps = (turns[turn - 1] ?? []).slice(0, done[this.side]);
    const step = move[this.side] === null ? undefined : steps.pop();
    const before = after(start, steps);
    return {
      scene: sceneOf(step ? after(before, [step]) : before, this.trace),
      before: sceneOf(before, this.trace),
      sentence: step ? this.trace.values[step[0]] : this.idleIn(turn),
      rule: step ? this.trace.values[step[1]] : "",
      isKnown: !partial || turn <= turns.length,
    };
  }

  /** What is said while it makes no move. @param {number} turn */
  idleIn(turn) {
    const { turns, partial, narrated } = this.game;
    if (turn === 0) return say("The start.");
    if (turn > turns.length)
      return partial ? say("It was not followed this far.") : say("This game is over.");
    return narrated ? say("It has no such move.") : say("It is seen only at the end of each turn.");
  }
}

/**
 * A game that reports no moves shows its whole turn at that turn's last moment.
 * @type {(trace: Trace, turn: number) => Move[]}
 */
function movesOf({ games, pairs }, turn) {
  const counts = games.map((game) => game.turns[turn - 1]?.length ?? 0);
  const length = Math.max(...counts);
  /** @type {(count: number, side: number, index: number) => number | null} */
  const stepAt = (count, side, index) => {
    const step = games[side].narrated ? index : index - (length - count);
    return step >= 0 && step < count ? step : null;
  };
  return (
    pairs[turn] ??
    Array.from({ length }, (_, index) => counts.map((count, side) => stepAt(count, side, index)))
  );
}

/**
 * Games run side by side move for move, although a turn may have more moves in one of them.
 * @type {(trace: Trace) => Moment[]}
 */
function momentsOf(trace) {
  const none = trace.games.map(() => 0);
  /** @type {Moment[]} */
  const moments = [{ turn: 0, number: 0, move: none.map(() => null), done: none, last: true }];
  const turns = Math.max(...trace.games.map((game) => game.turns.length));
  for (let turn = 1; turn <= turns; turn++) {
    let done = none;
    movesOf(trace, turn).forEach((move, index, { length }) => {
      done = move.map((step, side) => (step === null ? done[side] : step + 1));
      moments.push({ turn, number: index + 1, move, done, last: index === length - 1 });
    });
  }
  return moments;
}
