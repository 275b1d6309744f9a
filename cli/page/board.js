// Draws one view as SVG, layer by layer. The folder board/ has a file for each job.

class Board {
  /** @param {SVGElement} svg @param {Trace} trace @param {number} side Which of its games. */
  constructor(svg, trace, side) {
    this.svg = svg;
    this.trace = trace;
    this.patterns = patternsOf(trace);
    if (trace.rows === 0) svg.style.display = "none"; // A game with no scene may have only totals.
    svg.style.maxWidth = `${Math.max(20, trace.columns * 4.5)}rem`;

    // An SVG whose box has another shape than its frame would show what lies beside the frame.
    const id = `frame-${side}`;
    this.window = shape(shape(svg, "clipPath", { id }), "rect", { class: "frame" });
    const framed = shape(svg, "g", { "clip-path": `url(#${id})` });
    this.ground = shape(framed, "g", {});
    this.moving = shape(framed, "g", {});
    this.axes = shape(svg, "g", {});

    /**
     * What the axes and the ground show. Most moves change neither.
     * @type {{frame: string, tiles?: Map<number, Tile>, seen: Tile[]}}
     */
    this.drawn = { frame: "", seen: [] };
  }

  /** @param {View} view @param {Highlights} highlights @param {CloseUp | undefined} closeUp */
  draw(view, highlights, closeUp) {
    const { trace, moving } = this;
    if (trace.rows === 0) return;
    const frame = frameOf(trace, view, highlights, closeUp);
    this.drawBackground(frame, view.scene.tiles);
    moving.replaceChildren();
    drawJourneys(moving, trace, frame, highlights);
    drawFigures(moving, trace, frame, view.scene, highlights);
    drawNumbers(moving, trace, frame, this.drawn.seen, view.scene);
    if (view.area) drawArea(moving, view.area);
    drawDifferences(moving, trace, frame, highlights);
  }

  /** @param {Frame} frame @param {Map<number, Tile>} tiles */
  drawBackground(frame, tiles) {
    const cells = String(cornersOf(frame));
    if (cells !== this.drawn.frame) this.moveTo(frame);
    else if (tiles === this.drawn.tiles) return;
    const seen = [...tiles.values()].filter((tile) => isIn(frame, cellOfTile(tile)));
    this.ground.replaceChildren();
    drawPaints(this.ground, seen, this.patterns);
    drawGrid(this.ground, this.trace, frame);
    this.drawn = { frame: cells, tiles, seen };
  }

  /** @param {Frame} frame */
  moveTo(frame) {
    this.svg.setAttribute("viewBox", viewBoxOf(this.trace, frame));
    this.svg.classList.toggle("distant", frame.isDistant);
    this.svg.style.setProperty("--scale", String(frame.scale));
    // The outermost lines of the grid are half outside the frame.
    setAttributes(this.window, boxAround(frame, frame.padding + 0.3));
    this.axes.replaceChildren();
    drawAxes(this.axes, this.trace, frame);
  }
}
