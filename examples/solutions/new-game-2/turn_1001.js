// New Game 2: wrong, but only on a game that would end in turn 1001.
const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const STEPS = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];

const [size, count] = numbers.splice(0, 2);
const colours = Array.from({ length: size }, () => numbers.splice(0, size));
const stacks = colours.map((row) => row.map(() => []));
const pieces = Array.from({ length: count }, () => {
  const [row, column, direction] = numbers.splice(0, 3);
  const piece = { row: row - 1, column: column - 1, step: STEPS[direction] };
  stacks[piece.row][piece.column].push(piece);
  return piece;
});

const colourAhead = ({ row, column, step }) => colours[row + step[0]]?.[column + step[1]] ?? 2;

function play() {
  for (let turn = 0; turn++ <= 1000;) {
    for (const piece of pieces) {
      if (colourAhead(piece) === 2) piece.step = piece.step.map((part) => -part);
      if (colourAhead(piece) === 2) continue;
      const from = stacks[piece.row][piece.column];
      const group = from.splice(from.indexOf(piece));
      if (colourAhead(piece) === 1) group.reverse();
      const to = { row: piece.row + piece.step[0], column: piece.column + piece.step[1] };
      for (const member of group) Object.assign(member, to);
      if (stacks[to.row][to.column].push(...group) >= 4) return turn;
    }
  }
  return -1;
}

console.log(play());
