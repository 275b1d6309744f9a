// Whether the boards are shown whole or in close-up, and how many cells a close-up has.

/** A cell of a close-up is at least this wide, so that a stack's labels can be read. */
const CLOSE_UP_CELL_PIXELS = 36;
const [FEWEST_CLOSE_UP_CELLS, MOST_CLOSE_UP_CELLS] = [5, 13];
/** In a cell that is narrower than this, not even one label can be read. */
const LEAST_CELL_PIXELS = 20;

class Zoom {
  /** @param {Trace} trace @param {HTMLElement} card */
  constructor({ rows, above, columns }, card) {
    this.longestSide = Math.max(rows + above, columns);
    this.card = card;
    /** @type {boolean | undefined} Until the user has chosen, the room for a board decides. */
    this.choice = undefined;
    /** @type {number | undefined} Along each side of the close-up, if one is shown. */
    this.cells = undefined;
  }

  fit() {
    const pixels = Math.min(this.card.clientWidth, innerHeight);
    const fitting = Math.floor(pixels / CLOSE_UP_CELL_PIXELS);
    const cells = Math.max(FEWEST_CLOSE_UP_CELLS, Math.min(MOST_CLOSE_UP_CELLS, fitting));
    const isOffered = this.longestSide > cells;
    const isOn = isOffered && (this.choice ?? pixels < this.longestSide * LEAST_CELL_PIXELS);
    byId("zoom-label").hidden = !isOffered;
    byId("zoom").checked = isOn;
    this.cells = isOn ? cells : undefined;
  }
}
