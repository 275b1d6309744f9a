// Where a scene's figures are. One pass finds all that the frame, the drawing and the list ask.

/**
 * @typedef {object} Census
 * @property {Map<number, Figure[]>} piles  By the index of their place, each from the bottom.
 * @property {Figure[][]} shared  The piles of several figures on one cell of the board.
 * @property {Figure[]} wide  Those with a body.
 * @property {Figure[]} adrift  Those whose own cell is off the board.
 */

/**
 * Each of two boards also asks about the other's scene.
 * @type {WeakMap<Scene, Census>}
 */
const CENSUSES = new WeakMap();

/** @type {(trace: Trace, scene: Scene) => Census} */
function censusOf(trace, scene) {
  const known = CENSUSES.get(scene);
  if (known) return known;
  /** @type {Census} */
  const census = { piles: new Map(), shared: [], wide: [], adrift: [] };
  const bounds = boundsOf(trace);
  scene.figures.forEach((figure) => {
    if (figure.cells.length === 0) return;
    const cell = figure.cells[0];
    const index = indexOfPlace(trace, cell);
    const pile = census.piles.get(index);
    if (pile) pile.push(figure);
    else census.piles.set(index, [figure]);
    if (figure.cells.length > 1) census.wide.push(figure);
    if (!isIn(bounds, cell)) census.adrift.push(figure);
    else if (pile?.length === 2) census.shared.push(pile);
  });
  for (const pile of census.shared) pile.sort((a, b) => a.level - b.level);
  CENSUSES.set(scene, census);
  return census;
}

/**
 * Whether its figures lie on one another, and do not merely share a cell.
 * @type {(pile: Figure[]) => boolean}
 */
const isStack = (pile) => pile.length > 1 && pile[pile.length - 1].level > 0;
