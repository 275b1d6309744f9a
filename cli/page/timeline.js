// The recorded games, and the moments that the slider moves through. There are no rules here: a
// state is the start with recorded changes applied. cli/page/data/packer.h describes the format.

/** @typedef {number[]} Step  [sentence, rule, part, field, value, part, field, value, ...] */
/**
 * @typedef {{engine: string, answer: string, narrated: boolean, partial: boolean, length: number,
 * start: Step, turns: Step[][]}} Game  Of its `length` turns, it has those from the trace's `first`.
 */
/** @typedef {(number | null)[]} Move  Each game's step within the turn, if it has this move. */
/**
 * @typedef {object} Moment
 * @property {number} turn  At the start, the one before the first that the page holds.
 * @property {number} number  Within the turn, from 1.
 * @property {Move} move
 * @property {number[]} done  How many of the turn's steps each game has made by then.
 * @property {boolean} last
 */
/**
 * @typedef {{scene: Scene, before: Scene, sentence: string, rule: string, area?: Area,
 * isKnown: boolean}} View
 */

/** Within a turn a state is kept every so many steps, so that a step back replays few. */
const STEPS_BETWEEN_STATES = 128;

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

class Replay {
  /** @param {Trace} trace @param {number} side Which of its games. */
  constructor(trace, side) {
    this.trace = trace;
    this.side = side;
    this.game = trace.games[side];
    this.scenery = new Scenery(trace);
    /** At the start and after each turn, as far as they have been needed. */
    this.states = [after([], [this.game.start])];
    /** Those that are kept of one turn. */
    this.within = { start: 0, states: [this.states[0]] };
    /** The state last asked for, from which the next is usually one step on. */
    this.latest = { start: 0, done: 0, state: this.states[0] };
  }

  /** @param {number} turn Of those held, from 0. @param {number} done Of its steps. */
  stateAt(turn, done) {
    const { turns } = this.game;
    const start = Math.max(0, Math.min(turn, turns.length));
    while (this.states.length <= start)
      this.states.push(after(this.states[this.states.length - 1], turns[this.states.length - 1]));
    const kept = Math.floor(done / STEPS_BETWEEN_STATES) * STEPS_BETWEEN_STATES;
    if (this.latest.start !== start || this.latest.done > done || this.latest.done < kept)
      this.latest = { start, done: kept, state: this.keptState(start, kept) };
    if (this.latest.done < done) {
      const state = after(this.latest.state, turns[start].slice(this.latest.done, done));
      this.latest = { start, done, state };
    }
    return this.latest.state;
  }

  /** @param {number} start @param {number} done A multiple of STEPS_BETWEEN_STATES. */
  keptState(start, done) {
    if (this.within.start !== start) this.within = { start, states: [this.states[start]] };
    const { states } = this.within;
    while (states.length <= done / STEPS_BETWEEN_STATES) {
      const end = states.length * STEPS_BETWEEN_STATES;
      const steps = this.game.turns[start].slice(end - STEPS_BETWEEN_STATES, end);
      states.push(after(states[states.length - 1], steps));
    }
    return states[done / STEPS_BETWEEN_STATES];
  }

  /** @param {Moment} moment @returns {View} */
  at({ turn, move, done }) {
    const { values, first } = this.trace;
    const index = move[this.side];
    const step = index === null ? undefined : this.game.turns[turn - first][index];
    const before = this.stateAt(turn - first, index ?? done[this.side]);
    const state = this.stateAt(turn - first, done[this.side]);
    return {
      before: this.scenery.sceneOf(before),
      scene: this.scenery.sceneOf(state),
      sentence: step ? values[step[0]] : this.idleIn(turn),
      rule: step ? values[step[1]] : "",
      area: step && areaOf(state),
      isKnown: !this.game.partial || turn <= this.game.length,
    };
  }

  /** What is said while it makes no move. @param {number} turn */
  idleIn(turn) {
    const { length, partial, narrated } = this.game;
    if (turn > length)
      return partial ? say("It was not followed this far.") : say("This game is over.");
    if (turn === 0) return say("The start.");
    if (turn < this.trace.first) return say("After turn {turn}.", { turn });
    return narrated ? say("It has no such move.") : say("It is seen only at the end of each turn.");
  }
}

/**
 * A game that reports no moves shows its whole turn at that turn's last moment.
 * @type {(trace: Trace, turn: number) => Move[]}
 */
function movesOf({ games, pairs, first }, turn) {
  const counts = games.map((game) => game.turns[turn - first]?.length ?? 0);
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
  const moments = [
    { turn: trace.first - 1, number: 0, move: none.map(() => null), done: none, last: true },
  ];
  const turns = Math.max(...trace.games.map((game) => game.turns.length));
  for (let turn = trace.first; turn < trace.first + turns; turn++) {
    let done = none;
    movesOf(trace, turn).forEach((move, index, { length }) => {
      done = move.map((step, side) => (step === null ? done[side] : step + 1));
      moments.push({ turn, number: index + 1, move, done, last: index === length - 1 });
    });
  }
  return moments;
}
