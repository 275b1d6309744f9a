// Fills the page from its data, and runs the controls. All text goes in through textContent, so a
// file name or a program's output can never become markup.

/** @typedef {{turn: number, event: number, difference: string}} Divergence */
/**
 * @typedef {{input: string, rows: number, columns: number, above: number, games: Game[], values: any[],
 * divergence: Divergence | null}} Trace
 */
/**
 * @typedef {{solution: string, verdict: string, detail: string, effort: string, notes: string[],
 * diagnosis: string[], input?: string, expected?: string, actual?: string, errors?: string,
 * turn?: number}} Check
 */

const MILLISECONDS_PER_MOVE = 550;

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/**
 * Sets an element's text, and hides it (or the element around it) if there is none.
 * @type {(id: string, text: string, around?: string) => void}
 */
function show(id, text, around = id) {
  byId(id).textContent = text;
  byId(around).hidden = text === "";
}

/** @type {(parent: Element, name: string, text: string) => HTMLElement} */
function append(parent, name, text) {
  const element = document.createElement(name);
  element.textContent = text;
  return parent.appendChild(element);
}

/** @type {(title: string, actual: string, expected: string) => void} */
function showOtherAnswer(title, actual, expected) {
  byId("actual-section").hidden = false;
  byId("actual-title").textContent = title;
  const right = expected.split(/\s+/);
  const pieces = actual.split(/(\s+)/);
  const comparable = actual.trim().split(/\s+/).length === right.length;
  let index = 0;
  for (const piece of pieces) {
    if (comparable && piece.trim() !== "" && piece !== right[index++])
      append(byId("actual"), "mark", piece);
    else byId("actual").append(piece);
  }
  if (actual === "") byId("actual").append("(nothing)");
}

/** @param {Check} check */
function showCheck(check) {
  show("subject", check.solution);
  show("verdict", check.verdict);
  byId("verdict").classList.toggle("agrees", check.verdict === "agrees");
  show("detail", check.detail);
  show("diagnosis", check.diagnosis.join("\n"), "diagnosis-section");
  show("effort", check.effort);
  show("errors", check.errors ?? "", "errors-section");
  for (const note of check.notes) append(byId("notes"), "li", note);
  if (check.expected !== undefined)
    showOtherAnswer("Your output", check.actual ?? "", check.expected);
}

/** @param {Trace} trace @param {Check} [check] */
function showCase(trace, check) {
  const input = check?.input ?? trace.input;
  show("input", input, "case");
  show("expected", check?.expected ?? trace.games[0].answer);
  byId("copy").onclick = async () => {
    getSelection()?.selectAllChildren(byId("input"));
    try {
      await navigator.clipboard.writeText(input);
      byId("copy").textContent = "Copied";
    } catch {
      byId("copy").textContent = "Selected: press Ctrl-C";
    }
  };
  const tiles = trace.values
    .filter((value) => value.tint !== undefined)
    .map(({ name, tint }) => `a ${PATTERNS[tint][1]} tile is ${name}`);
  const marks = trace.games.length > 1 ? ["a dashed outline marks a difference"] : [];
  show("legend", `Key: ${[...tiles, ...marks, "arrow keys step by move and by turn"].join("; ")}.`);
}

/** One game's card. */
class Panel {
  /** @param {Trace} trace @param {Game} game @param {string} title */
  constructor(trace, game, title) {
    this.trace = trace;
    this.replay = new Replay(game, trace);
    /** @type {any} */
    this.card = byId("game-template").content.firstElementChild.cloneNode(true);
    byId("games").append(this.card);
    this.card.querySelector("h2").textContent = title;
    this.card.querySelector("svg").setAttribute("aria-label", `The board: ${title}`);
    this.board = new Board(this.card.querySelector("svg"), trace);
  }

  /** @param {Moment} moment @param {Scene | undefined} other */
  show(moment, other) {
    const { scene, before, step, over } = this.replay.at(moment);
    const idle = over ? "This game is over." : moment.turn === 0 ? "The start." : "";
    this.card.querySelector(".sentence").textContent = step ? this.trace.values[step[0]] : idle;
    this.card.querySelector(".rule").textContent = step ? this.trace.values[step[1]] : "";
    this.board.draw(scene, before, other ?? scene, byId("zoom").checked);
    this.showFacts(scene, other ?? scene);
  }

  /** @param {Scene} scene @param {Scene} other */
  showFacts(scene, other) {
    const list = this.card.querySelector(".facts");
    list.replaceChildren();
    for (const total of scene.totals) {
      append(list, "li", total).classList.toggle("differs", !other.totals.includes(total));
    }
    for (const [key, { name, cells, facts, look }] of scene.figures) {
      if (facts.length === 0) continue;
      const isOut = cells.length === 0;
      const item = append(list, "li", `${isOut ? `${name} (out)` : name}: ${facts.join(", ")}`);
      item.classList.toggle("out", isOut);
      item.classList.toggle("differs", look !== other.figures.get(key)?.look);
    }
  }
}

class Player {
  /** @param {Trace} trace @param {Check | undefined} check */
  constructor(trace, check) {
    this.trace = trace;
    this.moments = momentsOf(trace.games);
    this.index = 0;
    this.timer = 0;
    /** @param {string} engine */
    const second = (engine) => (check ? `With your mistake: ${engine}` : `With ${engine}`);
    this.panels = trace.games.map(
      (game, i) => new Panel(trace, game, i === 0 ? "By the rules" : second(game.engine)),
    );
    byId("player").hidden = false;
    byId("slider").max = this.moments.length - 1;
    byId("zoom-label").hidden = Math.max(trace.rows, trace.columns) <= CLOSE_UP_CELLS;

    const { divergence } = trace;
    const turn = divergence?.turn ?? check?.turn ?? 0;
    let event = 0;
    if (divergence)
      event = trace.games.every((game) => game.narrated) ? divergence.event : Infinity;
    this.interesting = this.moments.findIndex(
      (m) => m.turn === turn && (m.step === event || m.last),
    );
    show("jump", divergence ? "First difference" : turn > 0 ? `Suspect turn ${turn}` : "");
    if (divergence)
      show("difference", `They part in turn ${divergence.turn}: ${divergence.difference}.`);
    else if (trace.games.length > 1) show("difference", "The two games never part on this board.");
    this.connect();
    this.go(0);
  }

  connect() {
    /**
     * For each button, its key and the moment that it goes to.
     * @type {Record<string, [string, () => number]>}
     */
    const moves = {
      start: ["Home", () => 0],
      "turn-back": ["ArrowUp", () => this.endOfTurn(-1)],
      back: ["ArrowLeft", () => this.index - 1],
      forward: ["ArrowRight", () => this.index + 1],
      "turn-forward": ["ArrowDown", () => this.endOfTurn(1)],
      end: ["End", () => this.moments.length - 1],
      jump: ["d", () => this.interesting],
    };
    /** @type {Map<string, HTMLElement>} */
    const keys = new Map([[" ", byId("play")]]);
    for (const [id, [key, target]] of Object.entries(moves)) {
      byId(id).onclick = () => this.goAndPause(target());
      keys.set(key, byId(id));
    }
    byId("play").onclick = () => this.setPlaying(this.timer === 0);
    byId("slider").oninput = () => this.goAndPause(Number(byId("slider").value));
    byId("zoom").onchange = () => this.go(this.index);
    document.addEventListener("keydown", (event) => {
      const button = keys.get(event.key);
      const pressesControl = event.key === " " && document.activeElement !== document.body;
      if (
        !button ||
        button.hidden ||
        pressesControl ||
        event.altKey ||
        event.ctrlKey ||
        event.metaKey
      )
        return;
      event.preventDefault();
      button.click();
    });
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
    byId("play").textContent = playing ? "Pause" : "Play";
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
    // Within a turn, two games can be compared only if both report their moves.
    const comparable = moment.last || this.trace.games.every((game) => game.narrated);
    this.panels.forEach((panel, i) => {
      panel.show(moment, comparable ? this.panels[1 - i]?.replay.at(moment).scene : undefined);
    });
    byId("slider").value = this.index;
    byId("position").textContent =
      moment.turn === 0
        ? "Start"
        : `Turn ${moment.turn} of ${this.moments[final].turn}, move ${moment.step + 1}`;
  }
}

function main() {
  /** @type {{title: string, trace?: Trace, check?: Check}} */
  const { title, trace, check } = JSON.parse(byId("data").textContent);
  document.title = `lockstep: ${check ? check.solution : title}`;
  show("game", check ? `lockstep check: ${title}` : "lockstep trace");
  show("subject", title);
  if (check) showCheck(check);
  if (!trace) return;
  showCase(trace, check);
  const [right, other] = trace.games;
  if (other && !check) showOtherAnswer(`With ${other.engine}`, other.answer, right.answer);
  new Player(trace, check);
}

main();
