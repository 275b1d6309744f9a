// The boards, and the controls that move them through the game.

const MILLISECONDS_PER_MOVE = 550;

class Player {
  /** @param {Trace} trace @param {Check | undefined} check */
  constructor(trace, check) {
    this.trace = trace;
    this.check = check;
    this.moments = momentsOf(trace);
    this.final = this.moments.length - 1;
    this.index = 0;
    this.timer = 0;
    this.frame = 0;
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
    byId("slider").max = this.final;
    show("held-turns", trace.note);
    this.firstDifference = this.findDifference();
    this.showDifference();
    this.jumps = this.offerJumps();
    this.address = new Address();
    this.zoom = new Zoom(trace, this.cards[0].element);
    this.turnBox = new TurnBox(
      trace.first === 1 ? 0 : trace.first,
      this.moments[this.final].turn,
      (turn) => this.goAndPause(indexOfMoment(this.moments, turn)),
    );
    this.connect();
    this.followAddress();
  }

  /** Where one game ends before the other, that shows only as the other goes on. */
  findDifference() {
    if (!this.trace.divergence) return undefined;
    const { turn, move, isAfterTheMoves } = this.trace.divergence;
    if (!isAfterTheMoves) return indexOfMove(this.moments, turn, move);
    const end = indexOfMove(this.moments, turn, []);
    return end === undefined ? undefined : Math.min(end + 1, this.final);
  }

  showDifference() {
    const { divergence, games } = this.trace;
    if (divergence) {
      const { turn, difference } = divergence;
      const moment = this.moments[this.firstDifference ?? -1];
      // Within a turn, a value need not yet be what the diagnosis says of the turn's end.
      const move = moment?.turn === turn && !moment.last ? moment.number : undefined;
      show(
        "difference",
        turn === 0
          ? say("They part at the start: {difference}.", { difference })
          : move
            ? say("They part at move {move} of turn {turn}: {difference}.", {
                move,
                turn,
                difference,
              })
            : say("They part in turn {turn}: {difference}.", { turn, difference }),
      );
    } else if (games.length > 1) {
      show("difference", say("The two games never part on this board."));
    }
  }

  /** The first difference, and then the move that the diagnosis points at, where they are held. */
  offerJumps() {
    const { divergence, games } = this.trace;
    /** @type {Map<string, number>} By button. */
    const jumps = new Map();
    /** @type {(button: string, name: string, index: number | undefined) => void} */
    const offer = (button, name, index) => {
      if (index === undefined) return;
      jumps.set(button, index);
      show(button, name);
    };
    offer("jump", say("First difference"), this.firstDifference);
    const focus = this.check?.focus;
    if (focus && focus.turn > 0 && (!divergence || (games[1].partial && focus.step !== null))) {
      const { turn, step } = focus;
      const name = step === null ? say("Suspect turn {turn}", { turn }) : say("Suspect move");
      offer("second-jump", name, indexOfMove(this.moments, turn, [step, null]));
    }
    return jumps;
  }

  connect() {
    /** @type {Record<string, () => number>} For each button, the moment that it goes to. */
    const targets = {
      start: () => 0,
      "turn-back": () => indexOfMoment(this.moments, this.moments[this.index].turn - 1),
      back: () => this.index - 1,
      forward: () => this.index + 1,
      "turn-forward": () =>
        indexOfMoment(this.moments, this.moments[this.index + 1]?.turn ?? Infinity),
      end: () => this.final,
      jump: () => this.jumps.get("jump") ?? this.index,
      "second-jump": () => this.jumps.get("second-jump") ?? this.index,
    };
    /** @type {(button: string, isHeld?: boolean) => void} */
    const press = (button, isHeld) =>
      button === "play"
        ? this.setPlaying(this.timer === 0)
        : this.goAndPause(targets[button](), isHeld);
    for (const button of ["play", ...Object.keys(targets)])
      byId(button).onclick = () => press(button);
    connectKeys(press);
    byId("slider").oninput = () => this.goAndPause(Number(byId("slider").value));
    byId("zoom").onchange = () => {
      this.zoom.choice = byId("zoom").checked;
      this.zoom.fit();
      this.go(this.index);
    };
    // The address alone says where the page opens, so the browser must not refill the controls.
    for (const id of ["slider", "turn", "zoom"]) byId(id).autocomplete = "off";
    window.addEventListener("hashchange", () => this.followAddress());
    window.addEventListener("resize", () => {
      const { cells } = this.zoom;
      this.zoom.fit();
      if (this.zoom.cells !== cells) this.drawInNextFrame();
    });
  }

  /**
   * With no place in the address, a page from `check` opens where the program goes wrong. That is
   * not written to the address, as the next `check` may write another game to the same file.
   */
  followAddress() {
    const { turn, number, isCloseUp } = this.address.read();
    const opening = (this.check && [...this.jumps.values()][0]) ?? 0;
    this.setPlaying(false);
    this.index = turn === undefined ? opening : indexOfMoment(this.moments, turn, number);
    this.zoom.choice = isCloseUp;
    this.zoom.fit();
    this.draw();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearInterval(this.timer);
    if (playing && this.index === this.final) this.go(0);
    this.timer = playing
      ? window.setInterval(() => this.go(this.index + 1), MILLISECONDS_PER_MOVE)
      : 0;
    byId("play").textContent = playing ? say("Pause") : say("Play");
  }

  /** @param {number} index @param {boolean} [isKeyHeld] */
  goAndPause(index, isKeyHeld) {
    this.setPlaying(false);
    this.go(index, isKeyHeld);
  }

  /** @param {number} index @param {boolean} [isKeyHeld] */
  go(index, isKeyHeld) {
    this.index = Math.max(0, Math.min(this.final, index));
    if (this.index === this.final) this.setPlaying(false);
    this.address.keep(this.moments[this.index], this.zoom.choice);
    // A key may repeat faster than a large board is drawn, and the board must stop when it does.
    if (isKeyHeld) this.drawInNextFrame();
    else this.draw();
  }

  drawInNextFrame() {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const moment = this.moments[this.index];
    this.drawCards(moment);
    showProgram(this.check, moment, [...this.jumps.values()].includes(this.index));
    byId("slider").value = this.index;
    this.turnBox.show(moment);
    byId("position").textContent = this.describe(moment);
  }

  /** @param {Moment} moment */
  drawCards(moment) {
    // At the first difference, the move is tagged with the rule that the diagnosis names.
    const rule = this.index === this.firstDifference && this.check?.story?.rule;
    const views = this.cards
      .map((card) => card.replay.at(moment))
      .map((view) => (rule ? { ...view, rule } : view));
    // Within a turn, two games can be compared only if both report their moves.
    const areComparable =
      views.every((view) => view.isKnown) &&
      (moment.last || this.trace.games.every((game) => game.narrated));
    const others = views.map((view, i) => ((areComparable && views[1 - i]) || view).scene);
    const followed = moment.move[0] === null ? views.length - 1 : 0;
    const { cells } = this.zoom;
    const closeUp = cells
      ? { centre: centreOf(views[followed], others[followed]), cells }
      : undefined;
    this.cards.forEach((card, i) => card.show(views[i], others[i], closeUp));
  }

  /** @param {Moment} moment */
  describe({ turn, number }) {
    const { turns } = this.trace;
    if (turn === 0) return say("Start");
    if (number === 0) return say("Before turn {turn} of {turns}", { turn: turn + 1, turns });
    return say("Turn {turn} of {turns}, move {move}", { turn, turns, move: number });
  }
}
