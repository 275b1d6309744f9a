// Fills the page from its data.

/** @typedef {{turn: number, move: Move, isAfterTheMoves: boolean, difference: string}} Divergence */
/**
 * @typedef {{input: string, rows: number, columns: number, above: number, numbering: string,
 * panels: Panel[], games: Game[], values: any[], pairs: Record<number, Move[]>,
 * divergence: Divergence | null, first: number, turns: number, note: string}} Trace
 */
/**
 * @typedef {{solution: string, verdict: string, agrees: boolean, detail: string, effort: string,
 * notes: string[], diagnosis: string[], story?: Story, input?: string, isInputCut?: boolean,
 * expected?: string, actual?: string, whose?: string, errors?: string,
 * focus?: {turn: number, step: number | null}, source?: Source, variables?: Variable[]}} Check
 */

/** Lines of the source keep their columns, as a change stands below its place. @param {string[]} lines */
function showDiagnosis(lines) {
  byId("diagnosis-section").hidden = lines.length === 0;
  for (const line of lines)
    append(byId("diagnosis"), /^ *\d* [|+-] /.test(line) ? "code" : "span", `${line}\n`);
}

/** @type {(title: string, actual: string, expected: string) => void} */
function showOtherAnswer(title, actual, expected) {
  byId("actual-section").hidden = false;
  byId("actual-title").textContent = title;
  const right = expected.split(/\s+/);
  const pieces = actual.split(/(\s+)/);
  const comparable = actual.trim().split(/\s+/).length === right.length;
  let index = 0;
  for (const piece of pieces) {
    if (comparable && piece.trim() !== "" && piece !== right[index++])
      append(byId("actual"), "mark", piece);
    else byId("actual").append(piece);
  }
  if (actual === "") byId("actual").append(say("(nothing)"));
}

/** @param {Check} check */
function showCheck(check) {
  show("subject", check.source?.name ?? check.solution);
  show("verdict", check.verdict);
  byId("verdict").classList.toggle("agrees", check.agrees);
  // With no board to push out of sight, as after a compile error, the message is all there is.
  showFolded("detail", check.detail, check.story ? briefOfMessage(check.detail) : check.detail);
  if (check.story) showStory(check.story, check.source);
  showDiagnosis(check.diagnosis);
  show("effort", check.effort);
  byId("errors-section").hidden = !check.errors;
  showFolded("errors", check.errors ?? "");
  for (const note of check.notes) append(byId("notes"), "li", note);
  if (check.source) showSource(check.source, check.solution);
  if (check.expected === undefined) return;
  showCase(check.input ?? "", check.expected);
  if (check.isInputCut) {
    byId("copy").hidden = true;
    show("input-note", say("It is too large for a page, so this is only its start."));
  }
  show("expected-title", check.whose ?? "");
  showOtherAnswer(say("Your output"), check.actual ?? "", check.expected);
}

/** @type {(input: string, expected: string) => void} */
function showCase(input, expected) {
  byId("case").hidden = false;
  const unfoldInput = showFolded("input", input);
  showFolded("expected", expected);
  byId("copy").onclick = async () => {
    unfoldInput();
    getSelection()?.selectAllChildren(byId("input"));
    try {
      await navigator.clipboard.writeText(input);
      byId("copy").textContent = say("Copied");
    } catch {
      byId("copy").textContent = say("Selected: press Ctrl-C");
    }
  };
}

function main() {
  /** @type {{title: string, trace?: Trace, check?: Check}} */
  const { title, trace, check } = DATA;
  labelPage();
  document.title = `lockstep: ${check ? check.solution : title}`;
  show("game", check ? `lockstep check: ${title}` : "lockstep trace");
  show("subject", title);
  if (check) showCheck(check);
  if (!trace) return;
  document.body.classList.toggle("with-story", check !== undefined);
  document.body.style.setProperty("--rows", String(trace.above + trace.rows + 1));
  const [right, other] = trace.games;
  if (!check) showCase(trace.input, right.answer);
  show("legend", say("Key: {marks}.", { marks: keyTo(trace).join("; ") }));
  if (other && !check)
    showOtherAnswer(say("With {engine}", { engine: other.engine }), other.answer, right.answer);
  new Player(trace, check);
}

main();
