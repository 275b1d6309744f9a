// The user's own program: its source, and its variables.

/** @typedef {{name: string, lines: string[], suspects: {line: number, why: string}[]}} Source */
/** @typedef {{name: string, values: string[], wrong: boolean}} Variable */

/** @param {Source} source */
function showSource({ name, lines, suspects }) {
  show("source-name", name, "source-section");
  const rows = lines.map((text) => append(byId("source"), "li", text || " "));
  /** @param {number} line */
  const scrollTo = (line) => {
    byId("source").scrollTop = rows[line - 1].offsetTop - byId("source").clientHeight / 2;
  };
  const shown = suspects.filter(({ line }) => line <= rows.length);
  for (const { line, why } of shown) {
    rows[line - 1].className = "suspect";
    append(rows[line - 1], "small", why);
    append(byId("suspects"), "button", say("Line {line}", { line })).onclick = () => scrollTo(line);
  }
  if (shown.length > 0) scrollTo(shown[0].line);
}

/** @param {Variable[]} variables @param {number} turn The last one that is over. */
function showVariables(variables, turn) {
  const known = variables.filter(({ values }) => values[turn]);
  const title =
    turn === 0
      ? say("Your variables at the start")
      : say("Your variables after turn {turn}", { turn });
  show("variables-title", known.length > 0 ? title : "", "variables-section");
  byId("variables").replaceChildren();
  for (const { name, values, wrong } of known) {
    const item = append(byId("variables"), "li", `${name} = ${values[turn]}`);
    item.classList.toggle("differs", wrong && turn === values.length - 1);
  }
}
