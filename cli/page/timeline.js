// The recorded games, and the moments that the slider moves through. There are no rules here: a
// state is the start with recorded changes applied. cli/page.cpp describes the format.

/** @typedef {number[][]} State  For each figure, its fields. */
/** @typedef {number[]} Step  [sentence, rule, figure, field, value, figure, field, value, ...] */
/**
 * @typedef {{engine: string, answer: string, narrated: boolean, start: State, turns: Step[][]}}
 * Game
 */
/** @typedef {{turn: number, step: number, last: boolean}} Moment  Turn 0 is the start. */

const [ROW, COLUMN, LEVEL, FACING, RESTING, FIRST_FACT] = [0, 1, 2, 3, 4, 5];

/** @type {(state: State, steps: Step[]) => State} */
function after(state, steps) {
  const next = state.map((fields) => fields.slice());
  for (const step of steps) {
    for (let i = 2; i < step.length; i += 3) next[step[i]][step[i + 1]] = step[i + 2];
  }
  return next;
}

class Replay {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** The state after each turn. */
    this.states = [game.start];
    for (const steps of game.turns)
      this.states.push(after(this.states[this.states.length - 1], steps));
  }

  /**
   * A game that reports no moves shows its whole turn at that turn's last moment.
   * @param {Moment} moment
   * @returns {{state: State, before: State, step: Step | undefined, over: boolean}}
   */
  at({ turn, step, last }) {
    const over = turn > this.game.turns.length;
    const start = this.states[Math.max(0, Math.min(turn - 1, this.game.turns.length))];
    const steps = this.game.turns[turn - 1] ?? [];
    const index = this.game.narrated ? step : last ? 0 : -1;
    const before = after(start, steps.slice(0, Math.max(0, index)));
    const current = steps[index];
    return { state: current ? after(before, [current]) : before, before, step: current, over };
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
