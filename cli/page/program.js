// The user's own program: its whole source, and its variables as the game goes on.

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {number} firstTurn  After which it has its first value: 0 unless the game is very long.
 * @property {string[]} values  After each turn, up to the last that was watched. "" if it has none.
 * @property {boolean} wrong  After that last turn.
 */

/** A longer source starts closed, and a browser spends no time on what is closed. */
const MOST_OPEN_LINES = 500;

/** @param {Source} source @param {string} path */
function showSource(source, path) {
  show("source-name", path, "source-section");
  byId("source-section").open = source.length <= MOST_OPEN_LINES;
  showListing("source", rowsOf(source), 1, source.length);
}

/**
 * Variables are seen only between turns. At the fault they are those after the wrong turn, and
 * elsewhere those after the last turn that is over, or after the nearest one that is known.
 * @param {Check | undefined} check @param {Moment} moment @param {boolean} isAtFault
 */
function showProgram(check, moment, isAtFault) {
  const variables = check?.variables ?? [];
  if (variables.length === 0) return;
  const first = Math.max(...variables.map(({ firstTurn }) => firstTurn));
  const last = variables[0].firstTurn + variables[0].values.length - 1;
  const goesWrong = variables.some(({ wrong }) => wrong);
  const over = moment.last ? moment.turn : moment.turn - 1;
  const turn = isAtFault && goesWrong ? last : Math.max(first, Math.min(last, over));
  showVariables(variables, turn, turn === last);
  show("value", turn === last ? (check?.story?.value ?? "") : "");
}

/** @param {Variable[]} variables @param {number} turn @param {boolean} isLast */
function showVariables(variables, turn, isLast) {
  byId("variables").replaceChildren();
  const wrongFirst = [...variables].sort((a, b) => Number(b.wrong) - Number(a.wrong));
  for (const { name, firstTurn, values, wrong } of wrongFirst) {
    const value = values[turn - firstTurn];
    if (!value) continue;
    const item = append(byId("variables"), "li", `${name} = ${value}`);
    item.classList.toggle("differs", wrong && isLast);
  }
  const title =
    turn === 0
      ? say("Your variables at the start")
      : say("Your variables after turn {turn}", { turn });
  show("variables-title", byId("variables").hasChildNodes() ? title : "", "variables-section");
}
