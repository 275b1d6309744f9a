// The numbers of rows and columns, and the names of panels, which stand around the frame.

/** The room for the numbers, as a multiple of their size. */
const AXIS_ROOM = 1.9;
/** The room for a panel's name, as a multiple of its size. */
const PANEL_NAME_ROOM = 1.3;
/** A name and a line of numbers of this size fit into the two cells between panels. */
const LARGEST_BETWEEN_PANELS = 6;

/** @type {(trace: Trace, frame: Frame) => number} */
function axisSizeOf({ panels }, { rows, columns }) {
  const largest = panels.length > 1 ? LARGEST_BETWEEN_PANELS : Infinity;
  return Math.min(largest, Math.max(2.6, Math.max(rows, columns) * 0.24));
}

/**
 * The frame with the room for its axes.
 * @type {(trace: Trace, frame: Frame) => string}
 */
function viewBoxOf(trace, frame) {
  const { x, y, width, height } = boxAround(frame, frame.padding);
  const size = axisSizeOf(trace, frame);
  const left = size * AXIS_ROOM;
  const over = left + (trace.panels.some(({ name }) => name) ? size * PANEL_NAME_ROOM : 0);
  const beyond = trace.numbering === "x-and-y" ? left : 1;
  return [x - left, y - over, left + width + beyond, over + height + beyond].join(" ");
}

/** @type {(layer: Element, trace: Trace, frame: Frame) => void} */
function drawAxes(layer, trace, frame) {
  const size = axisSizeOf(trace, frame);
  const away = (size * AXIS_ROOM) / 2;
  const isGraph = trace.numbering === "x-and-y";
  const axes = shape(layer, "g", { "font-size": size });
  /** @type {(x: number, y: number, text: string | number, kind?: string) => Element} */
  const write = (x, y, text, kind = "axis") =>
    shape(axes, "text", { class: kind, x, y }, String(text));

  for (const panel of trace.panels) {
    const withAbove = { ...panel, row: panel.row - trace.above, rows: panel.rows + trace.above };
    const seen = overlapOf(withAbove, frame);
    if (!seen) continue;
    // Only a board of one panel has a rim, and its numbers keep clear of the figures there.
    const box =
      trace.panels.length > 1 ? boxAround(seen, away) : boxAround(frame, frame.padding + away);
    const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
    const every = Math.max(seen.rows, seen.columns) > 20 ? 5 : 1;
    for (let row = seen.row; row < seen.row + seen.rows; row++) {
      const number = numbersOf(trace, panel, [row, panel.column])[isGraph ? 1 : 0];
      if (number % every === 0) write(left, row * 10 + 5, number);
    }
    for (let column = seen.column; column < seen.column + seen.columns; column++) {
      const number = numbersOf(trace, panel, [panel.row, column])[isGraph ? 0 : 1];
      if (number % every === 0) write(column * 10 + 5, isGraph ? bottom : top, number);
    }
    if (isGraph) {
      write(right, bottom, "x");
      write(left, top, "y");
    }
    if (panel.name) write(seen.column * 10, top - size * PANEL_NAME_ROOM, panel.name, "panel");
  }
}
