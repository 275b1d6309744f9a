// The drawing's units: a cell is 10 wide, and cell (1, 1) starts at (10, 10).

/** @type {(element: Element, attributes: Record<string, string | number>) => void} */
function setAttributes(element, attributes) {
  for (const key in attributes) element.setAttribute(key, String(attributes[key]));
}

/**
 * @type {(parent: Element, name: string, attributes: Record<string, string | number>, text?:
 *     string) => Element}
 */
function shape(parent, name, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  setAttributes(element, attributes);
  if (text) element.textContent = text;
  return parent.appendChild(element);
}

/** @type {(cell: number[]) => string} */
const middleOf = (cell) => `${cell[1] * 10 + 5} ${cell[0] * 10 + 5}`;

/**
 * The attributes of a rectangle that stands `gap` outside an area.
 * @type {(area: Area, gap: number) => {x: number, y: number, width: number, height: number}}
 */
const boxAround = ({ row, column, rows, columns }, gap) => ({
  x: column * 10 - gap,
  y: row * 10 - gap,
  width: columns * 10 + 2 * gap,
  height: rows * 10 + 2 * gap,
});

/**
 * Draws the same lines in any number of cells as one element. They start at a cell's corner.
 * @type {(parent: Element, kind: string, cells: number[][], lines: string) => void}
 */
function stamp(parent, kind, cells, lines) {
  if (cells.length === 0) return;
  const d = cells.map((cell) => `M${cell[1] * 10} ${cell[0] * 10}${lines}`).join("");
  shape(parent, "path", { class: kind, d });
}

/**
 * Draws a level line through each of some cells of an area, as one element. Neighbours share a
 * line, as reading a path takes long for each of its pieces. A style makes the line into squares.
 * @type {(parent: Element, kind: string, area: Area, cells: number[][]) => void}
 */
function strikeThrough(parent, kind, { row, column, rows, columns }, cells) {
  if (cells.length === 0) return;
  // An empty cell at the end of each row ends its last line.
  const width = columns + 1;
  const isStruck = new Uint8Array(rows * width);
  for (const cell of cells) isStruck[(cell[0] - row) * width + cell[1] - column] = 1;
  let d = "";
  for (let start = isStruck.indexOf(1); start >= 0;) {
    const end = isStruck.indexOf(0, start);
    const [x, y] = [(column + (start % width)) * 10, (row + Math.floor(start / width)) * 10 + 5];
    d += `M${x} ${y}h${(end - start) * 10}`;
    start = isStruck.indexOf(1, end);
  }
  shape(parent, "path", { class: kind, d });
}
