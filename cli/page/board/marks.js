// What is drawn over the figures to show the move and the differences.

/** Of more cells than this, only the first gets an outline of its own. The rest share one path. */
const MOST_OUTLINES = 24;
/** A whole turn in one move may have thousands of trails, which would hide the board. */
const MOST_TRAILS = 100;

/** @type {(trace: Trace, places: number[][]) => number[][]} */
const distinctPlaces = (trace, places) => [
  ...new Map(places.map((place) => [indexOfPlace(trace, place), place])).values(),
];

/** @type {(layer: Element, trace: Trace, frame: Frame, kind: string, cells: number[][]) => void} */
function outlineCells(layer, trace, frame, kind, cells) {
  const places = cells.map((cell) => placeOf(trace, cell)).filter((place) => isIn(frame, place));
  const rest = places.length > MOST_OUTLINES ? places.splice(1) : [];
  if (frame.isDistant) strikeThrough(layer, `${kind} filled`, frame, rest);
  else stamp(layer, kind, distinctPlaces(trace, rest), "m.3 .3h9.4v9.4h-9.4z");
  for (const [row, column] of distinctPlaces(trace, places)) {
    const box = boxAround({ row, column, rows: 1, columns: 1 }, frame.padding - 0.3 * frame.scale);
    shape(layer, "rect", { class: kind, ...box, rx: frame.scale });
  }
}

/** @type {(layer: Element, trace: Trace, frame: Frame, highlights: Highlights) => void} */
function drawJourneys(layer, trace, frame, { journeys, site }) {
  const shown = journeys
    .map((ends) => ends.map((cell) => placeOf(trace, cell)))
    .filter((ends) => ends.some((place) => isIn(frame, place)))
    .slice(0, frame.isDistant ? MOST_OUTLINES : MOST_TRAILS);
  // From afar a figure is a speck, so the outline is around it, even if it is only named.
  const outlined = shown.map(([from, to]) => (frame.isDistant ? to : from));
  if (frame.isDistant && site && shown.length === 0) outlined.push(site);
  outlineCells(layer, trace, frame, "active", outlined);
  for (const [from, to] of shown)
    shape(layer, "path", { class: "trail", d: `M${middleOf(from)}L${middleOf(to)}` });
}

/** @type {(layer: Element, trace: Trace, frame: Frame, highlights: Highlights) => void} */
function drawDifferences(layer, trace, frame, { differing, differingTiles }) {
  const figures = cellsOfContrasts(differing);
  outlineCells(layer, trace, frame, "differs", figures.concat(differingTiles));
}

/** @type {(layer: Element, area: Area) => void} */
function drawArea(layer, area) {
  shape(layer, "rect", { class: "area", ...boxAround(area, -0.2) });
}
