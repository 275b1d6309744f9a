// The box that shows the turn, and takes the number of another.

class TurnBox {
  /** @param {number} first @param {number} last @param {(turn: number) => void} goTo */
  constructor(first, last, goTo) {
    /** @type {HTMLInputElement} */
    const box = (this.box = byId("turn"));
    this.text = "";
    box.min = String(first);
    box.max = String(last);
    box.onfocus = () => box.select();
    box.onblur = () => this.restore();
    box.onchange = () => {
      const typed = Math.round(box.valueAsNumber);
      if (!Number.isNaN(typed)) goTo(Math.max(first, Math.min(last, typed)));
      this.restore();
    };
    box.onkeydown = ({ key }) => {
      if (key === "Escape") this.restore();
      if (key === "Escape" || key === "Enter") box.blur();
    };
  }

  /** While the box has the focus, what is in it is the user's. @param {Moment} moment */
  show({ turn, number }) {
    this.text = number === 0 ? "" : String(turn);
    if (document.activeElement !== this.box) this.restore();
  }

  restore() {
    this.box.value = this.text;
  }
}
