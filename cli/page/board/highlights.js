// What matters in a view: whom its sentence names, what its move changes, and what differs from
// the other game. The frame, the drawing and the list of facts all give way to these.

/**
 * A figure that is not alike in two scenes. One of them may lack it.
 * @typedef {{name: string, here?: Figure, there?: Figure}} Contrast
 */
/**
 * @typedef {object} Highlights
 * @property {Scene} other  What the view is compared with, which may be its own scene.
 * @property {Figure[]} named
 * @property {Contrast[]} changed  Against the scene before the move.
 * @property {Contrast[]} differing  Against the other game, with `astray` first.
 * @property {Contrast[]} astray  Those that differ and that this move names or changes.
 * @property {number[][]} differingTiles
 * @property {number[][][]} journeys  From a cell to a cell, which may be the same.
 * @property {number[] | undefined} site  The cell of the figure that moves or is named, if any.
 */

/** @type {(scene: Scene, other: Scene) => Contrast[]} */
function contrastsOf(scene, other) {
  /** @type {Contrast[]} */
  const contrasts = [];
  if (scene === other) return contrasts;
  let inBoth = 0;
  scene.figures.forEach((here, key) => {
    const there = other.figures.get(key);
    if (there) inBoth++;
    if (here !== there && here.look !== there?.look)
      contrasts.push({ name: here.name, here, there });
  });
  if (inBoth < other.figures.size)
    other.figures.forEach(
      (there, key) => scene.figures.has(key) || contrasts.push({ name: there.name, there }),
    );
  return contrasts;
}

/**
 * The cells whose tiles are not alike in two scenes.
 * @type {(scene: Scene, other: Scene) => number[][]}
 */
function unlikeTilesOf(scene, other) {
  /** @type {number[][]} */
  const cells = [];
  if (scene.tiles === other.tiles) return cells;
  scene.tiles.forEach(({ row, column, paint, number }, field) => {
    const there = other.tiles.get(field);
    if (paint !== there?.paint || number !== there?.number) cells.push([row, column]);
  });
  other.tiles.forEach(
    ({ row, column }, field) => scene.tiles.has(field) || cells.push([row, column]),
  );
  return cells;
}

/**
 * Its cell in this scene, or else in the other.
 * @type {(contrast: Contrast) => number[] | undefined}
 */
const cellOfContrast = ({ here, there }) => here?.cells[0] ?? there?.cells[0];

/** @type {(contrasts: Contrast[]) => number[][]} */
const cellsOfContrasts = (contrasts) =>
  contrasts.map(cellOfContrast).filter((cell) => cell !== undefined);

/** @type {(contrasts: Contrast[]) => Figure[]} */
const figuresHere = (contrasts) => contrasts.flatMap(({ here }) => here ?? []);

/**
 * Of those that came, went or moved, or else of the one that changed.
 * @type {(changed: Contrast[]) => number[][][]}
 */
const journeysOf = (changed) =>
  changed.flatMap(({ here, there }) => {
    const [from, to] = [there?.cells[0], here?.cells[0]];
    const start = from ?? to;
    const stays = from?.[0] === to?.[0] && from?.[1] === to?.[1];
    return start && (!stays || changed.length === 1) ? [[start, to ?? start]] : [];
  });

/**
 * "Santa 1" is not in "Santa 12", nor "2번 산타" in "12번 산타".
 * @type {(sentence: string, name: string) => boolean}
 */
const isNamedIn = (sentence, name) =>
  sentence.includes(name) &&
  sentence
    .split(name)
    .some((rest, i, pieces) => i > 0 && !/\d$/.test(pieces[i - 1]) && !/^\d/.test(rest));

/** @type {(view: View, other: Scene) => Highlights} */
function highlightsOf({ scene, before, sentence }, other) {
  const named = [...scene.figures.values()].filter(({ name }) => isNamedIn(sentence, name));
  const changed = contrastsOf(scene, before);
  const journeys = journeysOf(changed);
  const involved = new Set([...named, ...changed].map(({ name }) => name));
  const differing = contrastsOf(scene, other);
  const astray = differing.filter(({ name }) => involved.has(name));
  return {
    other,
    named,
    changed,
    journeys,
    astray,
    differing: astray.concat(differing.filter(({ name }) => !involved.has(name))),
    differingTiles: unlikeTilesOf(scene, other),
    site: journeys[0]?.[1] ?? named.find(({ cells }) => cells.length > 0)?.cells[0],
  };
}
