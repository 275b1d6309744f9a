// What the statement calls the cells of the picture, which cli/page/data/picture.h lays out.

/** @typedef {Area & {name: string}} Panel */

/**
 * The two numbers that the statement has for a cell.
 * @type {(trace: Trace, panel: Panel, cell: number[]) => number[]}
 */
function numbersOf({ numbering }, panel, [row, column]) {
  const [down, right] = [row - panel.row, column - panel.column];
  if (numbering === "x-and-y") return [right, panel.rows - 1 - down];
  return numbering === "from-zero" ? [down, right] : [down + 1, right + 1];
}

/**
 * "(0, 2)", or "east (0, 2)". Only a board that is one panel has cells outside it.
 * @type {(trace: Trace, cell: number[]) => string}
 */
function nameOfCell(trace, cell) {
  const panel = trace.panels.find((each) => isIn(each, cell)) ?? trace.panels[0];
  return `${panel.name} (${numbersOf(trace, panel, cell).join(", ")})`.trimStart();
}
