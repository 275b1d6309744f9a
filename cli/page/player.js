// The boards, and the controls that move them through the game.

const MILLISECONDS_PER_MOVE = 550;
/** Smaller than this, a figure's label cannot be read. */
const LEAST_CELL_PIXELS = 36;
const MOST_CLOSE_UP_CELLS = 13;

/** What the page shows of one game. */
class Card {
  /** @param {Trace} trace @param {number} side @param {string} title */
  constructor(trace, side, title) {
    this.trace = trace;
    this.replay = new Replay(trace, side);
    /** @type {any} */
    this.element = byId("game-template").content.firstElementChild.cloneNode(true);
    byId("games").append(this.element);
    this.element.querySelector("h2").textContent = title;
    this.element
      .querySelector("svg")
      .setAttribute("aria-label", say("The board: {title}", { title }));
    this.board = new Board(this.element.querySelector("svg"), trace);
  }

  /** @param {View} view @param {Scene} other @param {CloseUp | undefined} closeUp */
  show({ scene, before, sentence, rule, isKnown }, other, closeUp) {
    this.element.classList.toggle("unknown", !isKnown);
    this.element.querySelector(".sentence").textContent = sentence;
    this.element.querySelector(".rule").textContent = rule;
    this.board.draw(scene, before, other, closeUp);
    this.showFacts(scene, other);
  }

  /** @param {Scene} scene @param {Scene} other */
  showFacts(scene, other) {
    const list = this.element.querySelector(".facts");
    list.replaceChildren();
    for (const total of scene.totals) {
      append(list, "li", total).classList.toggle("differs", !other.totals.includes(total));
    }
    for (const [key, { name, cells, facts, look }] of scene.figures) {
      if (facts.length === 0) continue;
      const isOut = cells.length === 0;
      const item = append(
        list,
        "li",
        `${isOut ? say("{name} (out)", { name }) : name}: ${facts.join(", ")}`,
      );
      item.classList.toggle("out", isOut);
      item.classList.toggle("differs", look !== other.figures.get(key)?.look);
    }
    for (const stack of stacksOf(scene).filter(({ length }) => length > 1)) {
      const labels = stack.map(labelOf).join(" ");
      const cell = nameOfCell(this.trace, stack[0].cells[0]);
      append(list, "li", say("{cell}, from the bottom: {labels}", { cell, labels })).className =
        "stack";
    }
  }
}

class Player {
  /** @param {Trace} trace @param {Check | undefined} check */
  constructor(trace, check) {
    this.trace = trace;
    this.check = check;
    this.moments = momentsOf(trace);
    this.index = 0;
    this.timer = 0;
    /** @param {Game} game */
    const second = ({ engine, partial }) =>
      partial
        ? say("Your program, by its variables")
        : check
          ? say("With your mistake: {engine}", { engine })
          : say("With {engine}", { engine });
    byId("player").hidden = false;
    this.cards = trace.games.map(
      (game, i) => new Card(trace, i, i === 0 ? say("By the rules") : second(game)),
    );
    byId("slider").max = this.moments.length - 1;
    byId("turn").max = this.moments[this.moments.length - 1].turn;

    const cells = Math.floor(this.cards[0].element.clientWidth / LEAST_CELL_PIXELS);
    this.closeUpCells = Math.max(5, Math.min(MOST_CLOSE_UP_CELLS, cells));
    byId("zoom-label").hidden =
      Math.max(trace.rows + trace.above, trace.columns) <= this.closeUpCells;
    byId("zoom").checked = cells < MOST_CLOSE_UP_CELLS;

    this.jumps = this.offerJumps();
    this.connect();
    this.go(this.indexInAddress());
  }

  /** The first difference, and then the move that the diagnosis points at. */
  offerJumps() {
    const { divergence, games } = this.trace;
    /** @type {[string, number][]} */
    const jumps = [];
    if (divergence) {
      jumps.push([say("First difference"), this.indexOf(divergence.turn, divergence.move)]);
      const { turn, difference } = divergence;
      show(
        "difference",
        turn === 0
          ? say("They part at the start: {difference}.", { difference })
          : say("They part in turn {turn}: {difference}.", { turn, difference }),
      );
    } else if (games.length > 1) {
      show("difference", say("The two games never part on this board."));
    }
    const focus = this.check?.focus;
    if (focus && focus.turn > 0 && (!divergence || (games[1].partial && focus.step !== null))) {
      const name =
        focus.step === null
          ? say("Suspect turn {turn}", { turn: focus.turn })
          : say("Suspect move");
      jumps.push([name, this.indexOf(focus.turn, [focus.step, null])]);
    }
    ["jump", "second-jump"].forEach((id, i) => show(id, jumps[i]?.[0] ?? ""));
    return jumps.map(([, index]) => index);
  }

  /**
   * Of a move of either game, or else of the turn's end.
   * @param {number} turn @param {Move} move
   */
  indexOf(turn, move = [null, null]) {
    /** @param {Moment} moment */
    const isIt = (moment) =>
      moment.last || move.some((step, i) => step !== null && step === moment.move[i]);
    const index = this.moments.findIndex((moment) => moment.turn === turn && isIt(moment));
    return index < 0 ? (turn < 1 ? 0 : this.moments.length - 1) : index;
  }

  /** The address ends in #TURN.MOVE, so that a reload or a link keeps the place. */
  indexInAddress() {
    const [turn, move] = location.hash.slice(1).split(".").map(Number);
    const index = this.moments.findIndex((m) => m.turn === turn && (m.number === move || m.last));
    return Math.max(0, index);
  }

  connect() {
    /**
     * For each button, its key and the moment that it goes to. A key is known by its place on the
     * keyboard, so that neither case nor language matters.
     * @type {Record<string, [string, () => number]>}
     */
    const moves = {
      start: ["Home", () => 0],
      "turn-back": ["ArrowUp", () => this.endOfTurn(-1)],
      back: ["ArrowLeft", () => this.index - 1],
      forward: ["ArrowRight", () => this.index + 1],
      "turn-forward": ["ArrowDown", () => this.endOfTurn(1)],
      end: ["End", () => this.moments.length - 1],
      jump: ["KeyD", () => this.jumps[0]],
      "second-jump": ["KeyS", () => this.jumps[1]],
    };
    /** @type {Map<string, HTMLElement>} */
    const keys = new Map([["Space", byId("play")]]);
    for (const [id, [key, target]] of Object.entries(moves)) {
      byId(id).onclick = () => this.goAndPause(target());
      keys.set(key, byId(id));
    }
    byId("play").onclick = () => this.setPlaying(this.timer === 0);
    byId("slider").oninput = () => this.goAndPause(Number(byId("slider").value));
    byId("turn").onchange = () =>
      this.goAndPause(this.indexOf(Math.round(Number(byId("turn").value))));
    byId("zoom").onchange = () => this.go(this.index);
    window.onhashchange = () => this.goAndPause(this.indexInAddress());
    /** @param {KeyboardEvent} event */
    const buttonFor = (event) => {
      const button = keys.get(event.code) ?? keys.get(event.key);
      const isTyping = event.target === byId("turn") && event.code !== "Space";
      return isTyping || event.altKey || event.ctrlKey || event.metaKey || button?.hidden
        ? undefined
        : button;
    };
    document.addEventListener("keydown", (event) => {
      const button = buttonFor(event);
      if (!button) return;
      event.preventDefault();
      button.click();
    });
    // Some browsers press the control that has the focus when Space comes up.
    document.addEventListener("keyup", (event) => buttonFor(event) && event.preventDefault());
  }

  /** @param {number} direction 1 or -1 */
  endOfTurn(direction) {
    let index = this.index + direction;
    while (this.moments[index]?.last === false) index += direction;
    return index;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearInterval(this.timer);
    if (playing && this.index === this.moments.length - 1) this.go(0);
    this.timer = playing
      ? window.setInterval(() => this.go(this.index + 1), MILLISECONDS_PER_MOVE)
      : 0;
    byId("play").textContent = playing ? say("Pause") : say("Play");
  }

  /** @param {number} index */
  goAndPause(index) {
    this.setPlaying(false);
    this.go(index);
  }

  /** @param {number} index */
  go(index) {
    const final = this.moments.length - 1;
    this.index = Math.max(0, Math.min(final, index));
    if (this.index === final) this.setPlaying(false);
    const moment = this.moments[this.index];
    const views = this.cards.map((card) => card.replay.at(moment));
    // Within a turn, two games can be compared only if both report their moves.
    const areComparable =
      views.every((view) => view.isKnown) &&
      (moment.last || this.trace.games.every((game) => game.narrated));
    const closeUp = byId("zoom").checked
      ? {
          centre: centreOf(views[moment.move[0] === null ? views.length - 1 : 0]),
          cells: this.closeUpCells,
        }
      : undefined;
    this.cards.forEach((card, i) => {
      card.show(views[i], ((areComparable && views[1 - i]) || views[i]).scene, closeUp);
    });
    showVariables(this.check?.variables ?? [], moment.last ? moment.turn : moment.turn - 1);
    byId("slider").value = this.index;
    byId("turn").value = moment.turn || "";
    byId("position").textContent =
      moment.turn === 0
        ? say("Start")
        : say("Turn {turn} of {turns}, move {move}", {
            turn: moment.turn,
            turns: this.moments[final].turn,
            move: moment.number,
          });
    history.replaceState(null, "", `#${moment.turn}.${moment.number}`);
  }
}
