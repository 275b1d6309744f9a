// The key: every mark that a trace may need, in words.

/** Of paints, and of labels. A game may have a label for each of thousands of figures. */
const MOST_IN_THE_KEY = 8;

/**
 * Which of a figure's fields are ever above 0, the most figures that a game has, and whether any
 * move has an area.
 * @type {(games: Game[]) => {isEverSet: boolean[], figures: number, hasAreas: boolean}}
 */
function surveyOf(games) {
  /** @type {boolean[]} */
  const isEverSet = [];
  let figures = 0;
  let hasAreas = false;
  /** @param {Step} step */
  const survey = (step) => {
    for (let i = 2; i < step.length; i += 3) {
      hasAreas ||= step[i] === AREA && step[i + 2] > 0;
      if (step[i] < FIRST_FIGURE) continue;
      figures = Math.max(figures, step[i] - FIRST_FIGURE + 1);
      if (step[i + 2] > 0) isEverSet[step[i + 1]] = true;
    }
  };
  for (const { start, turns } of games) {
    survey(start);
    for (const steps of turns) steps.forEach(survey);
  }
  return { isEverSet, figures, hasAreas };
}

/** @type {(trace: Trace) => string[]} */
function keyTo(trace) {
  const { values, games } = trace;
  const { isEverSet, figures, hasAreas } = surveyOf(games);
  const paints = [...patternsOf(trace)].map(([{ name }, pattern]) => pattern.describe(name));
  const labels = values
    .filter((value) => value.label !== undefined && !isNumbered(value))
    .map(({ name, label }) => say("{label} is {name}", { label, name }));
  const isLarge = Math.max(trace.rows + trace.above, trace.columns) > MOST_LEGIBLE_CELLS;
  const hasCrowds = figures > MOST_FIGURES[isLarge ? "distant" : "near"];
  const hasBodies = values.some((value) => Array.isArray(value) && value.length > 0);
  return [
    ...paints.slice(0, MOST_IN_THE_KEY),
    ...[...new Set(labels)].slice(0, MOST_IN_THE_KEY),
    isEverSet[FACING] && say("an arrow shows which way one faces"),
    isEverSet[RESTING] && say("a hollow disc with a z is one who must rest"),
    isEverSet[LEVEL] && say("slabs are a stack, with the bottom one lowest"),
    hasBodies && say("grey is the rest of a figure"),
    hasCrowds && say("a small square stands for figures that are too many to label"),
    say("a solid outline and a dotted line show the move"),
    hasAreas && say("a thick outline is the block that the move acts on"),
    games.length > 1 && say("a dashed outline marks a difference"),
    games.length > 1 && isLarge && say("where differences are many, their cells are filled"),
    say("arrow keys step by move and by turn"),
  ].filter((entry) => typeof entry === "string");
}
