// What the page shows of one game: its move, its board and its facts.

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
    this.board = new Board(this.element.querySelector("svg"), trace, side);
    this.facts = new FactList(this.element.querySelector(".facts"), trace);
  }

  /**
   * @param {View} view @param {Scene} other What it is compared with, which may be its own scene.
   * @param {CloseUp | undefined} closeUp
   */
  show(view, other, closeUp) {
    this.element.classList.toggle("unknown", !view.isKnown);
    this.element.querySelector(".sentence").textContent = view.sentence;
    this.element.querySelector(".rule").textContent = view.rule;
    const highlights = highlightsOf(view, other);
    this.board.draw(view, highlights, closeUp);
    this.facts.show(view, highlights);
  }
}
