// The address keeps the place, so that a reload or a link comes back to it. It ends in #TURN.MOVE,
// and then in /close-up or /whole once the user has chosen between them.

/** @typedef {{turn?: number, number?: number, isCloseUp?: boolean}} Bookmark */

/**
 * Browsers ignore or refuse a page that changes its address more than 100 or 200 times in ten
 * seconds, and a key that is held repeats faster than that.
 */
const MILLISECONDS_BETWEEN_ADDRESSES = 125;

class Address {
  constructor() {
    this.isResting = false;
    /** What is still to be written, if anything. */
    this.pending = "";
    // What is written while the page unloads comes too late for a reload, so the end of a held key
    // is written at once.
    let isKeyHeld = false;
    window.addEventListener("keydown", ({ repeat }) => (isKeyHeld = repeat));
    window.addEventListener("keyup", () => isKeyHeld && this.write());
    window.addEventListener("hashchange", () => (this.pending = ""));
  }

  /** @returns {Bookmark} */
  read() {
    const [, turn, number, framing] =
      location.hash.match(/^#(\d+)(?:\.(\d+))?(?:\/(close-up|whole))?/) ?? [];
    return {
      turn: turn ? Number(turn) : undefined,
      number: number ? Number(number) : undefined,
      isCloseUp: framing ? framing === "close-up" : undefined,
    };
  }

  /** @param {Moment} moment @param {boolean | undefined} isCloseUp */
  keep({ turn, number }, isCloseUp) {
    const framing = isCloseUp === undefined ? "" : isCloseUp ? "/close-up" : "/whole";
    this.pending = `#${turn}.${number}${framing}`;
    if (!this.isResting) this.writeAndRest();
  }

  writeAndRest() {
    this.isResting = this.pending !== "";
    if (this.isResting) setTimeout(() => this.writeAndRest(), MILLISECONDS_BETWEEN_ADDRESSES);
    this.write();
  }

  write() {
    if (this.pending) history.replaceState(null, "", this.pending);
    this.pending = "";
  }
}
