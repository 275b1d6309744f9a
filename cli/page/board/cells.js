// Cells, which are [row, column] in the picture, and areas of them.

/** @type {(area: Area, cell: number[]) => boolean} */
const isIn = ({ row, column, rows, columns }, cell) =>
  cell[0] >= row && cell[0] < row + rows && cell[1] >= column && cell[1] < column + columns;

/** @type {(area: Area) => number[][]} */
const cornersOf = ({ row, column, rows, columns }) => [
  [row, column],
  [row + rows - 1, column + columns - 1],
];

/** @type {(area: Area) => number[]} */
const middleCellOf = ({ row, column, rows, columns }) => [
  row + Math.floor(rows / 2),
  column + Math.floor(columns / 2),
];

/**
 * The least area that holds some cells, of which there is at least one.
 * @type {(cells: number[][]) => Area}
 */
function areaAround(cells) {
  const [[row, rows], [column, columns]] = [0, 1].map((axis) => {
    const first = cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity);
    const last = cells.reduce((most, cell) => Math.max(most, cell[axis]), -Infinity);
    return [first, last - first + 1];
  });
  return { row, column, rows, columns };
}

/** @type {(a: Area, b: Area) => Area | undefined} */
function overlapOf(a, b) {
  const [row, column] = [Math.max(a.row, b.row), Math.max(a.column, b.column)];
  const rows = Math.min(a.row + a.rows, b.row + b.rows) - row;
  const columns = Math.min(a.column + a.columns, b.column + b.columns) - column;
  return rows > 0 && columns > 0 ? { row, column, rows, columns } : undefined;
}

/**
 * The board, with the room above it.
 * @type {(trace: Trace) => Area}
 */
const boundsOf = ({ rows, columns, above }) => ({
  row: 1 - above,
  column: 1,
  rows: rows + above,
  columns,
});

/**
 * Where a cell is drawn. One off the board, however far, is drawn on the rim of cells around it.
 * @type {(trace: Trace, cell: number[]) => number[]}
 */
function placeOf({ rows, columns, above }, cell) {
  const row = Math.max(-above, Math.min(rows + 1, cell[0]));
  const column = Math.max(0, Math.min(columns + 1, cell[1]));
  return row === cell[0] && column === cell[1] ? cell : [row, column];
}

/**
 * A number for each place, as a Map finds a number much sooner than a text.
 * @type {(trace: Trace, cell: number[]) => number}
 */
function indexOfPlace(trace, cell) {
  const place = placeOf(trace, cell);
  return place[0] * (trace.columns + 2) + place[1];
}
