// Which cells a board shows: all of them, or those of a close-up.

/** @typedef {{centre: number[], cells: number}} CloseUp */
/**
 * @typedef {object} FrameScale
 * @property {boolean} isDistant  Its cells are too small for their labels to be read.
 * @property {number} scale  How much outlines are enlarged, so that they stay plain to see.
 * @property {number} padding  The room around the cells that such an outline needs, in units.
 */
/** @typedef {Area & FrameScale} Frame */

const MOST_LEGIBLE_CELLS = 30;
/** In a distant frame, an outline looks as it would in a frame of this many cells. */
const CELLS_PER_OUTLINE = 16;

/**
 * What a close-up must hold: the figure that goes astray in this move, or else the move and the
 * difference that is nearest to it.
 * @type {(view: View, highlights: Highlights) => number[][]}
 */
function essentialsOf({ area, scene, before }, { astray, differing, differingTiles, site }) {
  const corners = area ? cornersOf(area) : [];
  const wrong = astray.map(cellOfContrast).find(Boolean);
  if (wrong) return [wrong, ...corners];
  const figures = cellsOfContrasts(differing);
  const differences = figures.length > 0 ? figures : differingTiles;
  if (!site) {
    const cells = differences.length > 0 ? differences : unlikeTilesOf(scene, before);
    return [...cells.slice(0, 1), ...corners];
  }
  if (differences.length === 0) return [site, ...corners];
  /** @type {(cell: number[]) => number} */
  const distanceTo = (cell) => Math.max(Math.abs(cell[0] - site[0]), Math.abs(cell[1] - site[1]));
  const nearest = differences.reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
  return [site, nearest, ...corners];
}

/**
 * The centre that both boards' close-ups share, if each then holds its essentials. It lies
 * between the two places of a figure that goes astray.
 * @type {(view: View, other?: Scene) => number[]}
 */
function centreOf(view, other = view.scene) {
  const highlights = highlightsOf(view, other);
  const elsewhere = highlights.astray[0]?.there?.cells.slice(0, 1) ?? [];
  const cells = [...essentialsOf(view, highlights), ...elsewhere];
  if (cells.length > 0) return middleCellOf(areaAround(cells));
  return [...view.scene.figures.values()].find((figure) => figure.cells[0])?.cells[0] ?? [1, 1];
}

/**
 * The board, and its rim on each side where a figure has left it in either game.
 * @type {(trace: Trace, scenes: Scene[]) => Area}
 */
function extentOf(trace, scenes) {
  const places = scenes
    .map((scene) => censusOf(trace, scene))
    .flatMap(({ adrift, wide }) => adrift.concat(wide))
    .flatMap(({ cells }) => cells.map((cell) => placeOf(trace, cell)));
  return areaAround(places.concat(cornersOf(boundsOf(trace))));
}

/**
 * A square around a cell, moved and cut so that it lies within `extent`.
 * @type {(extent: Area, centre: number[], side: number) => Area}
 */
function squareWithin(extent, centre, side) {
  const [first, last] = cornersOf(extent);
  const [[row, rows], [column, columns]] = [0, 1].map((axis) => {
    const count = Math.min(side, last[axis] - first[axis] + 1);
    const start = Math.min(last[axis] - count + 1, centre[axis] - Math.floor(count / 2));
    return [Math.max(first[axis], start), count];
  });
  return { row, column, rows, columns };
}

/**
 * The shared close-up if it holds `places`, or else one of their own that is large enough.
 * @type {(extent: Area, closeUp: CloseUp, places: number[][]) => Area}
 */
function closeUpWithin(extent, { centre, cells }, places) {
  if (places.length === 0) return squareWithin(extent, centre, cells);
  const needed = areaAround(places);
  const side = Math.max(cells, needed.rows, needed.columns);
  const shared = squareWithin(extent, centre, side);
  const holdsAll = places.every((place) => isIn(shared, place));
  return holdsAll ? shared : squareWithin(extent, middleCellOf(needed), side);
}

/** @type {(trace: Trace, view: View, highlights: Highlights, closeUp?: CloseUp) => Frame} */
function frameOf(trace, view, highlights, closeUp) {
  let area = extentOf(trace, [view.scene, highlights.other]);
  if (closeUp) {
    const places = essentialsOf(view, highlights).map((cell) => placeOf(trace, cell));
    area = closeUpWithin(area, closeUp, places);
  }
  const side = Math.max(area.rows, area.columns);
  const isDistant = side > MOST_LEGIBLE_CELLS;
  const scale = isDistant ? side / CELLS_PER_OUTLINE : 1;
  return { ...area, isDistant, scale, padding: (scale - 1) * 5 };
}
